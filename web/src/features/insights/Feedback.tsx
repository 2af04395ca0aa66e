import { Check, PencilLine, X } from "lucide-react";
import { type Rating, useFeedback, useRate } from "@/api/stats";
import { useCommands } from "@/lib/commands";
import { Button } from "@/ui/Button";
import { toastError } from "@/ui/Toast";
import css from "./Feedback.module.css";

const RATINGS = [
  { rating: "used", text: "Used as is", icon: Check, keys: "1" },
  { rating: "changed", text: "Changed", icon: PencilLine, keys: "2" },
  { rating: "unused", text: "Not used", icon: X, keys: "3" },
] as const;

interface Props {
  threadId: string;
  /** Where the agent’s last turn stands in the thread. */
  lastSaid: number;
}

/** One line under a result, for as long as the agent has said nothing since. */
export function Feedback({ threadId, lastSaid }: Props) {
  const { data } = useFeedback(threadId);
  if (!data?.seq || data.seq < lastSaid) return null;
  return <Ratings key={data.seq} threadId={threadId} seq={data.seq} saved={data.rating} />;
}

function Ratings(props: { threadId: string; seq: number; saved: Rating | null }) {
  const rate = useRate(props.threadId, toastError);
  const given = rate.isPending ? rate.variables.rating : props.saved;
  const toggle = (rating: Rating) => () =>
    rate.mutate({ seq: props.seq, rating: rating === given ? null : rating });
  useCommands(
    "This thread",
    RATINGS.map(({ rating, text, icon, keys }) => ({
      label: rating === given ? "Take the result’s rating away" : `Result: ${text.toLowerCase()}`,
      icon,
      keys,
      run: toggle(rating),
    })),
  );
  return (
    <fieldset className={css.feedback} aria-label="What became of this result">
      {RATINGS.map(({ rating, text, keys }) => (
        <Button
          key={rating}
          look="quiet"
          keys={keys}
          aria-pressed={rating === given}
          onClick={toggle(rating)}
        >
          {text}
        </Button>
      ))}
    </fieldset>
  );
}
