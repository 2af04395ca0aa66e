import { Page } from "@/ui/Pane";

export default function PluginsPage() {
  return (
    <Page title="Plugins" detail="Install from a folder, a ZIP, git or a marketplace">
      {null}
    </Page>
  );
}
