import { useMutation } from "@tanstack/react-query";
import { type SyntheticEvent, useState } from "react";
import { signInWith } from "@/api/access";
import { Button } from "@/ui/Button";
import { LabelledInput } from "@/ui/Labelled";
import { ErrorNotice } from "@/ui/Notice";

export function PasteForm() {
  const [text, setText] = useState("");
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => signInWith(text.trim()),
    gcTime: 0,
  });

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (!isPending) mutate();
  }

  return (
    <form className="stack" onSubmit={submit}>
      <LabelledInput
        label="Paste a sign-in link or a token"
        type="password"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <ErrorNotice error={error} />
      <Button type="submit" disabled={!text.trim()} busy={isPending}>
        Sign in
      </Button>
    </form>
  );
}
