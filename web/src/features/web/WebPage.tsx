import { Page } from "@/ui/Pane";

export default function WebPage() {
  return (
    <Page title="The web" detail="Reading pages, and searching">
      {null}
    </Page>
  );
}
