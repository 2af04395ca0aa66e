import { newIdempotencyKey } from "@/api/http";
import { useDraft } from "@/lib/drafts";

interface Message {
  text: string;
  model: string | null;
}

const BLANK: Message & { key: string } = { text: "", model: null, key: "" };

/**
 * A message in the making. Its idempotency key is stored with it and changes whenever it does,
 * so sending it again after a lost reply, or after a reload, cannot deliver it twice.
 */
export function useMessageDraft(name: string) {
  const { draft, change, discard } = useDraft(name, BLANK);
  return {
    draft,
    empty: draft.text.trim() === "",
    change: (part: Partial<Message>) => change({ ...part, key: newIdempotencyKey() }),
    discard,
  };
}
