import { useMutation, useQuery } from "@tanstack/react-query";
import { cache, keys } from "./cache";
import { open, request, route } from "./http";
import type { components } from "./schema.gen";
import type { Page } from "./types";

type Schemas = components["schemas"];
export type Review = Schemas["Review"];
export type ReviewContent = Schemas["ReviewContent"];
export type Comment = Schemas["Comment"];
export type NewComment = Schemas["NewComment"];
export type CommentKind = Comment["kind"];
export type Progress = Schemas["Progress"];
export type FileProgress = Schemas["FileProgress"];
export type Changeset = Schemas["Changeset"];
export type Section = Schemas["Section"];
export type FileDiff = Schemas["FileDiff"];

type Where = Pick<Review, "id" | "thread_id">;

const items = <Item>(path: string) => request<Page<Item>>("GET", path).then((page) => page.items);

/** It ends once the page shows the change, so that nothing flickers back meanwhile. */
const refetch = (threadId: string) => cache.invalidateQueries({ queryKey: keys.reviews(threadId) });

export function useReviews(threadId: string) {
  return useQuery({
    queryKey: [...keys.reviews(threadId), "all"],
    queryFn: () => items<Review>(route`/threads/${threadId}/reviews`),
  });
}

/** It never changes, so no event fetches it again. */
export function useReviewContent(id: string | undefined) {
  return useQuery({
    queryKey: ["review", id],
    queryFn: () => request<ReviewContent>("GET", route`/reviews/${id ?? ""}/content`),
    enabled: id !== undefined,
    structuralSharing: false,
  });
}

export async function fetchAsSent(id: string): Promise<Blob> {
  return (await open(route`/reviews/${id}/file`, {})).blob();
}

/** The folder that its files are served from. It expires, so each `run` asks for its own. */
export function useReviewLink(id: string, run = 0) {
  return useQuery({
    queryKey: ["review", id, "link", run],
    queryFn: () => request<Schemas["FileLink"]>("POST", route`/reviews/${id}/link`),
    gcTime: 0,
    // A new address would start a prototype afresh, so not even a reconnection fetches one.
    staleTime: "static",
  });
}

export function useDraftComments(threadId: string, enabled = true) {
  return useQuery({
    queryKey: [...keys.reviews(threadId), "drafts"],
    queryFn: () => items<Comment>(route`/threads/${threadId}/comments`),
    enabled,
  });
}

export function useComments({ id, thread_id }: Where) {
  return useQuery({
    queryKey: [...keys.reviews(thread_id), id, "comments"],
    queryFn: () => items<Comment>(route`/reviews/${id}/comments`),
  });
}

export function useProgress({ id, thread_id }: Where, enabled = true) {
  return useQuery({
    queryKey: [...keys.reviews(thread_id), id, "progress"],
    queryFn: () => request<Progress>("GET", route`/reviews/${id}/progress`),
    enabled,
  });
}

function useReviewChange<Input, Output>(threadId: string, send: (input: Input) => Promise<Output>) {
  return useMutation({
    mutationKey: keys.reviews(threadId),
    mutationFn: (input: Input) => send(input).finally(() => refetch(threadId)),
  });
}

export function useOpenFile(threadId: string) {
  return useReviewChange(threadId, (fileId: string) =>
    request<Review>("POST", route`/threads/${threadId}/files/${fileId}/review`),
  );
}

export function useAddComment({ id, thread_id }: Where) {
  return useReviewChange(thread_id, ({ key, ...body }: NewComment & { key: string }) =>
    request<Comment>("POST", route`/reviews/${id}/comments`, { body, idempotencyKey: key }),
  );
}

export function useChangeComment(threadId: string, id: string) {
  return useReviewChange(threadId, (body: Schemas["CommentChange"]) =>
    request("PATCH", route`/comments/${id}`, { body }),
  );
}

export function useDeleteComment(threadId: string, id: string) {
  return useReviewChange<void, unknown>(threadId, () => request("DELETE", route`/comments/${id}`));
}

export function useMarkFiles({ id, thread_id }: Where) {
  return useReviewChange(thread_id, (body: Schemas["Marks"]) =>
    request<Progress>("POST", route`/reviews/${id}/progress`, { body }),
  );
}
