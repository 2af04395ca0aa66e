import { Download } from "lucide-react";
import { type StoredFile, useDownload } from "@/api/files";
import { spellHidden } from "@/lib/hidden";
import { IconButton } from "@/ui/Button";
import { toastError } from "@/ui/Toast";

export function DownloadButton({ file }: { file: StoredFile }) {
  const download = useDownload(file);
  return (
    <IconButton
      icon={Download}
      label={`Download ${spellHidden(file.name)}`}
      busy={download.isPending}
      onClick={() => download.mutate(undefined, { onError: toastError })}
    />
  );
}
