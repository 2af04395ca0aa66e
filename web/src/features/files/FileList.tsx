import type { StoredFile } from "@/api/files";
import { Chips, FileChip } from "./Chip";
import { DownloadButton } from "./DownloadButton";

/** Files in a thread, to preview and download. */
export function FileList({ label, files }: { label: string; files: StoredFile[] }) {
  if (files.length === 0) return null;
  return (
    <Chips label={label}>
      {files.map((file) => (
        <FileChip key={file.id} file={file}>
          <DownloadButton file={file} />
        </FileChip>
      ))}
    </Chips>
  );
}
