import { useMutation, useQuery } from "@tanstack/react-query";
import { request, route, upload } from "./http";
import type { components } from "./schema.gen";

type Schemas = components["schemas"];
export type StoredFile = Schemas["File"];

/** The server's limits, known here to refuse a file before it is sent. */
export const FILE_BYTES = 50_000_000;
export const FILES_PER_MESSAGE = 20;

export function uploadFile(file: File, signal: AbortSignal, onProgress: (share: number) => void) {
  return upload<StoredFile>(route`/files?name=${file.name}`, file, signal, onProgress);
}

function fetchLink(id: string) {
  return request<Schemas["FileLink"]>("POST", route`/files/${id}/link`);
}

/** An address to show an image from. It expires, so it is not kept once nothing shows it. */
export function useFileLink(id: string) {
  return useQuery({ queryKey: ["file", id, "link"], queryFn: () => fetchLink(id), gcTime: 0 });
}

export function useFileText(id: string) {
  return useQuery({
    queryKey: ["file", id, "text"],
    queryFn: () => request<Schemas["FileText"]>("GET", route`/files/${id}/text`),
  });
}

export function useDownload({ id, name }: StoredFile) {
  return useMutation({
    async mutationFn() {
      const url = new URL((await fetchLink(id)).url, location.origin);
      url.searchParams.set("download", "true");
      Object.assign(document.createElement("a"), { href: url.href, download: name }).click();
    },
  });
}
