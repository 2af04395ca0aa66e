import { Page } from "@/ui/Pane";

export default function SkillsPage() {
  return (
    <Page title="Skills" detail="Playbooks and specialists, and what each can reach">
      {null}
    </Page>
  );
}
