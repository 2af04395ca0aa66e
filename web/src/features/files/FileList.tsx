import type { StoredFile } from "@/api/files";
import { useOpenFile } from "@/api/reviews";
import { useOpenReview } from "@/features/reviews/address";
import { Chips, FileChip } from "./Chip";
import { DownloadButton } from "./DownloadButton";
import { takesComments } from "./describe";

interface Props {
  label: string;
  files: StoredFile[];
  /** For an agent's files: those that take comments open beside this thread. */
  threadId?: string;
}

/** Files in a thread, to preview and download. */
export function FileList({ label, files, threadId }: Props) {
  if (files.length === 0) return null;
  return (
    <Chips label={label}>
      {files.map((file) =>
        threadId && takesComments(file) ? (
          <Reviewable key={file.id} file={file} threadId={threadId} />
        ) : (
          <FileChip key={file.id} file={file}>
            <DownloadButton file={file} />
          </FileChip>
        ),
      )}
    </Chips>
  );
}

function Reviewable({ file, threadId }: { file: StoredFile; threadId: string }) {
  const { mutateAsync } = useOpenFile(threadId);
  const [, open] = useOpenReview();
  return (
    <FileChip file={file} open={() => mutateAsync(file.id).then(({ id }) => open(id))}>
      <DownloadButton file={file} />
    </FileChip>
  );
}
