import type { Confirm } from "@/api/types";

/** As the server compares them. */
export function confirms(typed: string, wanted: Confirm): boolean {
  return typed.normalize("NFC").trim().replace(/\s+/g, " ") === wanted.text;
}
