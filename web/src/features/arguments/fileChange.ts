import type { Ask } from "@/api/types";
import { type JsonObject, same } from "@/lib/json";
import { asShown } from "./lineEndings";

type Outcome = { after: string } | { problem: string };

/** The file's text if the call ran with these arguments, worked out as the tool does it. */
export function afterEdit(ask: Ask, args: JsonObject): Outcome {
  const { change } = ask;
  if (change && same(args, ask.args)) return { after: change.after };
  if (!change || args.path !== ask.args?.path) {
    return { problem: "This is another file. If you approve, you will be asked about that one." };
  }
  const { content, old, new: replacement, all } = args;
  if (ask.tool === "builtin:write_file" && typeof content === "string") {
    return { after: change.before === null ? content : asShown(content).replace(/^\ufeff/, "") };
  }
  if (
    ask.tool !== "builtin:edit_file" ||
    typeof old !== "string" ||
    typeof replacement !== "string"
  )
    return { problem: "What your edit would do to the file cannot be shown." };
  const pieces = old ? (change.before ?? "").split(asShown(old)) : [];
  if (pieces.length < 2) return { problem: "“Old” is not in the file, so nothing would change." };
  if (pieces.length > 2 && all !== true) {
    const times = pieces.length - 1;
    return { problem: `“Old” is in the file ${times} times. Make it longer, or set “All”.` };
  }
  return { after: pieces.join(asShown(replacement)) };
}
