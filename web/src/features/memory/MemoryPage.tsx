import { NotebookPen } from "lucide-react";
import { useState } from "react";
import { type ListedMemory, useMemories } from "@/api/memories";
import { paths } from "@/lib/paths";
import { Button } from "@/ui/Button";
import { Exact } from "@/ui/Exact";
import { Input } from "@/ui/fields";
import { Page } from "@/ui/Pane";
import { NotLoaded, Placeholder } from "@/ui/Placeholder";
import { Time } from "@/ui/Time";
import { AddMemory } from "./AddMemory";
import { MemorySheet } from "./MemorySheet";
import css from "./memory.module.css";

const FILTER_FROM = 8;

export default function MemoryPage() {
  const query = useMemories();
  const [adding, setAdding] = useState(false);
  const [opened, setOpened] = useState<string | null>(null);
  const add = (
    <Button look="primary" onClick={() => setAdding(true)}>
      Add a memory
    </Button>
  );

  return (
    <Page title="Memory" detail="What the agent remembers between threads" back={paths.settings}>
      {!query.data && <NotLoaded what="the memories" query={query} />}
      {query.data?.length === 0 && (
        <Placeholder icon={NotebookPen} title="Nothing is remembered yet" action={add}>
          Tell the agent to remember something in any thread, or write it down here.
        </Placeholder>
      )}
      {query.data && query.data.length > 0 && (
        <div className="stack">
          <div className={css.intro}>
            <p>The agent sees the start of each with every task, and reads those that it needs.</p>
            {add}
          </div>
          <Memories all={query.data} onOpen={setOpened} />
        </div>
      )}
      {adding && <AddMemory onClose={() => setAdding(false)} />}
      {opened && <MemorySheet name={opened} onClose={() => setOpened(null)} />}
    </Page>
  );
}

function Memories({ all, onOpen }: { all: ListedMemory[]; onOpen(name: string): void }) {
  const [filter, setFilter] = useState("");
  const wanted = filter.trim().toLowerCase();
  const shown = all.filter((each) => `${each.name} ${each.summary}`.toLowerCase().includes(wanted));
  return (
    <>
      {(all.length >= FILTER_FROM || filter) && (
        <Input
          type="search"
          aria-label="Filter the memories"
          placeholder="Filter"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
      )}
      {shown.length === 0 ? (
        <p className="soft">No memory has that in its name or at its start.</p>
      ) : (
        <ul className={css.list}>
          {shown.map(({ name, summary, problem, updated_at }) => (
            <li key={name}>
              <button type="button" className={css.row} onClick={() => onOpen(name)}>
                <strong className="one-line">
                  <Exact>{name}</Exact>
                </strong>
                <span className="soft">
                  <Time at={updated_at} as="age" />
                </span>
                <span className={css.summary} data-problem={problem !== null}>
                  <Exact>{problem ?? summary}</Exact>
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
