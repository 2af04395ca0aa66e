import { drawMarkdown } from "./markdown";

addEventListener("message", ({ data }: MessageEvent<string>) => {
  postMessage("begun");
  postMessage(drawMarkdown(data));
});
