/** Files on their way into a draft. They go on when the composer that took them is closed. */

import { FILE_BYTES, type StoredFile, uploadFile } from "@/api/files";
import { fileSize } from "@/features/files/describe";
import { createStore, useStore } from "@/lib/store";

export interface Upload {
  id: number;
  draft: string;
  name: string;
  /** How much has been sent, from 0 to 1. */
  share: number;
  /** Why the file was refused. It names the file. */
  refusal: string | null;
  stop: AbortController;
}

const uploads = createStore<Upload[]>([]);
let lastId = 0;
/** One at a time: files keep their order, and the page keeps connections for all else. */
let queue = Promise.resolve();

export function useUploads(draft: string): Upload[] {
  return useStore(uploads).filter((upload) => upload.draft === draft);
}

export function dropUpload({ id, stop }: Upload): void {
  stop.abort();
  uploads.set(uploads.get().filter((upload) => upload.id !== id));
}

function update({ id }: Upload, part: Partial<Upload>): void {
  uploads.set(uploads.get().map((upload) => (upload.id === id ? { ...upload, ...part } : upload)));
}

function list(draft: string, { name }: File, refusal: string | null): Upload {
  const upload = { id: ++lastId, draft, name, share: 0, refusal, stop: new AbortController() };
  uploads.set([...uploads.get(), upload]);
  return upload;
}

export function refuse(draft: string, file: File, why: string): void {
  list(draft, file, `${file.name} was not attached. ${why}`);
}

async function send(upload: Upload, file: File): Promise<StoredFile> {
  // Sending a folder, or a file that has gone, would look like a server that does not answer.
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => {
      throw new Error("It could not be read. If it is a folder, attach the files in it.");
    });
  return uploadFile(file, upload.stop.signal, (share) => update(upload, { share }));
}

const warn = (event: Event) => event.preventDefault();
uploads.subscribe(() => {
  if (uploads.get().some(({ refusal }) => !refusal)) addEventListener("beforeunload", warn);
  else removeEventListener("beforeunload", warn);
});

/** False if the file was refused at once. */
export function startUpload(draft: string, file: File, onStored: (file: StoredFile) => void) {
  if (file.size > FILE_BYTES) {
    refuse(draft, file, `It is larger than ${fileSize(FILE_BYTES)}, the most that a file may be.`);
    return false;
  }
  const upload = list(draft, file, null);
  queue = queue.then(() =>
    send(upload, file).then(
      (stored) => {
        onStored(stored);
        dropUpload(upload);
      },
      ({ message }: Error) => {
        const named = message.includes(file.name);
        update(upload, { refusal: named ? message : `${file.name} was not attached. ${message}` });
      },
    ),
  );
  return true;
}
