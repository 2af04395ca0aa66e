import type { ReactNode } from "react";
import { Button } from "./Button";
import { Dialog, DialogActions } from "./Dialog";

/** For a secret that cannot be shown again. */
export function ShownOnce(props: { title: string; onClose(): void; children: ReactNode }) {
  return (
    <Dialog title={props.title} wide onClose={props.onClose}>
      <div className="stack">
        {props.children}
        <DialogActions>
          <Button look="primary" onClick={props.onClose}>
            I have copied it
          </Button>
        </DialogActions>
      </div>
    </Dialog>
  );
}
