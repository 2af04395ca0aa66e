import { useNow } from "@/lib/browser";
import { age, moment } from "@/lib/format";

export function Time({ at, as }: { at: string; as: "age" | "moment" }) {
  const now = useNow();
  return (
    <time dateTime={at} title={new Date(at).toLocaleString()}>
      {(as === "age" ? age : moment)(at, now)}
    </time>
  );
}
