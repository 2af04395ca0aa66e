import { useRetention } from "@/api/care";
import { paths } from "@/lib/paths";
import { Page } from "@/ui/Pane";
import { NotLoaded } from "@/ui/Placeholder";
import { Checkup } from "./Checkup";
import { Keeping } from "./Keeping";

export default function CarePage() {
  const query = useRetention();
  return (
    <Page title="Care" detail="How long threads are kept, and what is wrong" back={paths.settings}>
      {query.data ? <Keeping saved={query.data} /> : <NotLoaded what="retention" query={query} />}
      <Checkup />
    </Page>
  );
}
