import { CheckCheck } from "lucide-react";
import { useState } from "react";
import { type Batch, useBatches } from "@/api/batches";
import { paths } from "@/lib/paths";
import { LinkButton } from "@/ui/Button";
import { NotLoaded, Placeholder } from "@/ui/Placeholder";
import css from "./batches.module.css";
import { Table } from "./Table";

export default function BatchPage({ params }: { params: { id: string } }) {
  const batches = useBatches();
  const live = batches.data?.find(({ id }) => id === params.id);
  const [first, setFirst] = useState<Batch>();
  if (live && first?.id !== live.id) setFirst(live);
  if (first?.id === params.id) return <Table key={first.id} first={first} live={live} />;
  return (
    <main className={css.page}>
      {batches.data ? (
        <Placeholder
          icon={CheckCheck}
          title="Nothing to review together"
          action={<LinkButton href={paths.queue("action")}>Go to Action</LinkButton>}
        >
          This action no longer waits in two or more threads. Any that is left is in Action.
        </Placeholder>
      ) : (
        <NotLoaded what="the batch" query={batches} />
      )}
    </main>
  );
}
