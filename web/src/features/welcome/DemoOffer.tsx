import { useStartDemo } from "@/api/access";
import { Button } from "@/ui/Button";
import { ErrorNotice } from "@/ui/Notice";
import { Spinner } from "@/ui/Spinner";
import css from "./welcome.module.css";

export function DemoOffer() {
  const demo = useStartDemo();
  // In this tab: a new one, opened seconds after the press, would be blocked as a pop-up.
  const open = () => demo.mutate(undefined, { onSuccess: ({ url }) => location.assign(url) });
  return (
    <section className={`${css.card} stack`} aria-label="Look around first">
      <div className={css.offer}>
        <div>
          <h2>Look around first</h2>
          <p className="soft" role="status">
            {demo.isPending
              ? "Filling the demo’s inbox. This takes a few seconds…"
              : "A throwaway inbox with work in it, on a scripted model. It needs no key."}
          </p>
        </div>
        <Button busy={demo.isPending} onClick={open}>
          {demo.isPending && <Spinner />}
          Open the demo
        </Button>
      </div>
      <ErrorNotice error={demo.error} />
    </section>
  );
}
