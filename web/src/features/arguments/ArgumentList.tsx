import type { AttentionMark } from "@/api/types";
import { Marks } from "@/features/attention/Marks";
import { humanize } from "@/lib/format";
import { asText, isObject, type JsonObject } from "@/lib/json";
import { Exact } from "@/ui/Exact";
import { Fact, Facts } from "@/ui/Facts";

function Value({ value }: { value: unknown }) {
  const members = isObject(value) || Array.isArray(value) ? Object.entries(value) : [];
  if (members.length === 0) return <Exact>{value === "" ? '""' : asText(value)}</Exact>;
  if (isObject(value)) return <ArgumentList args={value} />;
  return (
    <ol>
      {members.map(([place, item]) => (
        <li key={place}>
          <Value value={item} />
        </li>
      ))}
    </ol>
  );
}

/** Arguments to read, not to edit. */
export function ArgumentList({ args, marks }: { args: JsonObject; marks?: AttentionMark[] }) {
  return (
    <Facts>
      {Object.entries(args).map(([name, value]) => (
        <Fact key={name} name={<Exact>{humanize(name)}</Exact>}>
          <Value value={value} />
          <Marks marks={marks} argument={name} beside={value} />
        </Fact>
      ))}
    </Facts>
  );
}
