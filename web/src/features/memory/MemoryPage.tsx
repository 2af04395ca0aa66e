import { Page } from "@/ui/Pane";

export default function MemoryPage() {
  return (
    <Page title="Memory" detail="What the agent remembers between threads">
      {null}
    </Page>
  );
}
