import { reveal } from "@/lib/reveal";
import { Button } from "@/ui/Button";
import { Exact } from "@/ui/Exact";
import { CommentCard } from "../CommentCard";
import { CommentForm } from "../CommentForm";
import css from "./Pins.module.css";
import type { Pin } from "./pins";
import type { Pinning } from "./usePinning";

/** Why a pin is not to be seen. */
export interface Absence {
  why?: string;
  outdated?: boolean;
}

interface Props {
  pinning: Pinning;
  hint: string;
  absence?(pin: Pin): Absence;
  onShow?(pin: Pin): void;
}

export function PinList({ pinning, hint, absence, onShow }: Props) {
  const { review, pins, composer, current, choose } = pinning;

  function entry(pin: Pin) {
    const { comment, number, anchor } = pin;
    const { why, outdated } = absence?.(pin) ?? {};
    const bare = review.kind === "image" ? "At" : "Empty space at";
    const what = anchor.selector ?? `${bare} ${anchor.x}, ${anchor.y}`;
    function show() {
      choose(pin.id);
      onShow?.(pin);
    }
    const place = (
      <>
        <Button look="link" aria-label={`Show pin ${number}`} onClick={show}>
          Pin {number}
        </Button>
        {why}
      </>
    );
    if (comment) {
      return (
        <CommentCard
          threadId={review.thread_id}
          comment={outdated ? { ...comment, outdated } : comment}
          place={place}
          quote={anchor.text || what}
          current={current === pin.id}
        />
      );
    }
    // All that the frame said is in view, since it goes to the agent with the person's words.
    return (
      <div className={css.writing}>
        <p className="soft">{place}</p>
        <p className="soft">
          {anchor.selector ? <Selector>{anchor.selector}</Selector> : what}
          {anchor.holder && " in "}
          {anchor.holder && <Selector>{anchor.holder}</Selector>}
        </p>
        {anchor.text && (
          <q className="soft">
            <Exact>{anchor.text}</Exact>
          </q>
        )}
        <CommentForm key={JSON.stringify(anchor)} editing={composer} />
      </div>
    );
  }

  return (
    <section className={css.list} aria-label="Pins">
      {pins.length === 0 && (
        <p className="soft">{composer.allowed ? hint : "There are no pins."}</p>
      )}
      <ol>
        {pins.map((pin) => (
          <li key={pin.id} ref={current === pin.id || !pin.comment ? reveal : undefined}>
            {entry(pin)}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Selector({ children }: { children: string }) {
  return (
    <code>
      <Exact>{children}</Exact>
    </code>
  );
}
