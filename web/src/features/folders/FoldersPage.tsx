import { Page } from "@/ui/Pane";

export default function FoldersPage() {
  return (
    <Page title="Folders" detail="Your folders that the agent may read or change">
      {null}
    </Page>
  );
}
