/** What there is to say about a changed file, besides its lines. */

import type { FileDiff } from "@/api/reviews";
import { LINK, parse } from "./lines";

const PLAIN = "100644";
const EXECUTABLE = "100755";
const MODES: Record<string, string> = {
  [PLAIN]: "Plain file",
  [EXECUTABLE]: "Executable",
  [LINK]: "Symbolic link",
  "160000": "Submodule",
};
const STATUSES = {
  added: "New",
  deleted: "Deleted",
  renamed: "Renamed",
  copied: "Copied",
  modified: null,
};

function ofMode({ old_mode: old, new_mode: now }: FileDiff): string | null {
  if (old && now && old !== now) {
    const [from, to] = [old, now].map((mode) => MODES[mode] ?? "Mode");
    return `${from} → ${to?.toLowerCase()} (${old} → ${now})`;
  }
  const mode = now ?? old;
  return mode && mode !== PLAIN ? (MODES[mode] ?? `Mode ${mode}`) : null;
}

export function factsOf(file: FileDiff): string[] {
  return [
    STATUSES[file.status],
    ofMode(file),
    file.binary && "Binary",
    file.generated && "Generated",
    parse(file).usual === "CRLF" && "CRLF",
  ].filter((fact) => typeof fact === "string");
}

/** For a file without lines. */
export function whyEmpty({ binary, status }: FileDiff): string {
  if (binary) return "The contents of a binary file are not shown.";
  if (status === "added") return "The file is empty.";
  return status === "deleted" ? "The file was empty." : "Its contents are the same.";
}
