import type { AttentionMark } from "@/api/types";
import { asText, type JsonObject, member, same } from "@/lib/json";
import { Exact } from "@/ui/Exact";
import css from "./attention.module.css";

/** Without those whose cause the person has edited away. */
export function standing(marks: AttentionMark[], proposed: JsonObject, edited: JsonObject) {
  return marks.filter(({ argument, value }) => {
    if (argument === null) return true;
    const now = member(edited, argument);
    if (now === undefined) return false;
    return (
      same(member(proposed, argument), now) ||
      asText(now).toLowerCase().includes(value.toLowerCase())
    );
  });
}

interface Props {
  marks: AttentionMark[] | undefined;
  /** Only this argument's. */
  argument?: string;
  /** The argument's value, which a mark need not repeat. */
  beside?: unknown;
}

/** What is new or unusual about a call. */
export function Marks({ marks = [], argument, beside }: Props) {
  const shown = marks.filter((mark) => argument === undefined || mark.argument === argument);
  if (shown.length === 0) return null;
  const whole = beside === undefined ? null : asText(beside).toLowerCase();
  return (
    <div className={css.marks} data-marks>
      {shown.map(({ kind, argument, value, text, near }) => (
        <p key={`${kind} ${argument} ${value}`} className={css.mark} data-near={near}>
          <Exact>{argument === null || value === whole ? text : `${text}: ${value}`}</Exact>
        </p>
      ))}
    </div>
  );
}
