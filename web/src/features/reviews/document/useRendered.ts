import { useQuery } from "@tanstack/react-query";
import type { Drawing } from "./parts";

const PARSE_MS = 4000;

/** Some Markdown takes the parser minutes, and only a worker can be stopped. */
function render(source: string): Promise<Drawing | null> {
  const worker = new Worker(new URL("markdown.worker.ts", import.meta.url), { type: "module" });
  return new Promise<Drawing | null>((resolve, reject) => {
    worker.onerror = () => reject(new Error("It could not be rendered. Reload to try again."));
    worker.onmessage = ({ data }: MessageEvent<Drawing | null | "begun">) => {
      if (data === "begun") setTimeout(resolve, PARSE_MS, null);
      else resolve(data);
    };
    worker.postMessage(source);
  }).finally(() => worker.terminate());
}

/** Its data is null if the Markdown takes too long or is nested too deeply. */
export function useRendered(reviewId: string, source: string, enabled: boolean) {
  return useQuery({
    queryKey: ["review", reviewId, "rendered"],
    queryFn: () => render(source),
    enabled,
    retry: false,
    structuralSharing: false,
  });
}
