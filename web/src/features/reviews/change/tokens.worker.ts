import { tokensOf } from "./tokens";

export interface Job {
  id: number;
  path: string;
  texts: string[][];
}

addEventListener("message", ({ data: { id, path, texts } }: MessageEvent<Job>) => {
  postMessage({ id, tokens: texts.map((lines) => tokensOf(path, lines)) });
});
