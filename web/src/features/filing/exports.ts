import { FileBraces, FileText } from "lucide-react";
import { fetchExport } from "@/api/filing";
import type { Thread } from "@/api/types";
import type { Command } from "@/lib/commands";
import { save } from "@/lib/save";
import { toastError } from "@/ui/Toast";

export function exportCommands({ id, title }: Thread): Command[] {
  const name =
    title
      .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
      .slice(0, 60)
      .trim() || "Thread";
  const as = (format: "markdown" | "json", ending: string) => () =>
    fetchExport(id, format).then((blob) => save(blob, `${name}.${ending}`), toastError);
  return [
    { label: "Export as Markdown", icon: FileText, run: as("markdown", "md") },
    { label: "Export as JSON", icon: FileBraces, run: as("json", "json") },
  ];
}
