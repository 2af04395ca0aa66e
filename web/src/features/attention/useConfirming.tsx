import { useRef, useState } from "react";
import { useConfirmation } from "@/api/asks";
import type { Ask } from "@/api/types";
import type { JsonObject } from "@/lib/json";
import { ErrorNotice } from "@/ui/Notice";
import { ConfirmField } from "./ConfirmField";
import { confirms } from "./confirm";

/** What is typed is no draft: after a reload it is typed again. */
export function useConfirming(ask: Ask, edited: JsonObject | null) {
  const [typed, setTyped] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const afterEdit = useConfirmation(ask, edited);
  const wanted = (edited && afterEdit.data) || ask.confirm;
  const known = !edited || (afterEdit.isSuccess && !afterEdit.isPlaceholderData);
  return {
    met: !wanted || (known && confirms(typed, wanted)),
    confirm: wanted ? typed : null,
    focus: () => input.current?.focus(),
    field: wanted && (
      <>
        <ErrorNotice error={afterEdit.error} />
        <ConfirmField ref={input} wanted={wanted} typed={typed} onChange={setTyped} />
      </>
    ),
  };
}
