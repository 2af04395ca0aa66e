import { useMutation } from "@tanstack/react-query";
import type { ReactNode, SyntheticEvent } from "react";
import { Button } from "./Button";
import { Dialog, DialogActions } from "./Dialog";
import { ErrorNotice } from "./Notice";

interface Props {
  title: string;
  /** The words on the button. */
  action: string;
  danger?: boolean;
  wide?: boolean;
  incomplete?: boolean;
  onSubmit(): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** A dialog that closes once its action has succeeded, and otherwise says why it failed. */
export function FormDialog({
  title,
  action,
  danger,
  wide,
  incomplete,
  onSubmit,
  onClose,
  children,
}: Props) {
  const { mutate, isPending, error } = useMutation({ mutationFn: onSubmit, onSuccess: onClose });

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (!isPending) mutate();
  }

  return (
    <Dialog title={title} wide={wide} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        {children}
        <ErrorNotice error={error} />
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            type="submit"
            look={danger ? "danger" : "primary"}
            disabled={incomplete}
            busy={isPending}
          >
            {action}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
