import { useState } from "react";
import { useLoaded } from "@/lib/loaded";
import { Button } from "@/ui/Button";
import type { AllowAgainProps } from "./AllowAgainDialog";

const load = () => import("./AllowAgainDialog");

export function AllowAgain({ disabled, ...props }: AllowAgainProps & { disabled: boolean }) {
  const [open, setOpen] = useState(false);
  const dialog = useLoaded(load, open);
  const Shown = open && dialog;
  if (props.ask.risk === "destructive") return null;
  return (
    <>
      <Button look="quiet" disabled={disabled} onClick={() => setOpen(true)}>
        Allow again…
      </Button>
      {Shown && <Shown {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
