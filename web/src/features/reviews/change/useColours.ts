/** Syntax colours. A worker finds them once a file is on the page, which is plain until then. */

import { useEffect } from "react";
import type { FileDiff } from "@/api/reviews";
import { createStore, type Store, useStore } from "@/lib/store";
import { type Line, parse } from "./lines";
import type { Token } from "./pieces";
import type { Job } from "./tokens.worker";

type Colours = ReadonlyMap<Line, Token[] | undefined>;

const stores = new WeakMap<FileDiff, Store<Colours | null>>();
const begun = new WeakSet<FileDiff>();
const waiting = new Map<number, (tokens: Token[][][]) => void>();
let worker: Worker | undefined;
let jobs = 0;

function start(): Worker {
  const made = new Worker(new URL("./tokens.worker.ts", import.meta.url), { type: "module" });
  made.onmessage = ({ data }: MessageEvent<{ id: number; tokens: Token[][][] }>) => {
    waiting.get(data.id)?.(data.tokens);
    waiting.delete(data.id);
  };
  return made;
}

function colour(file: FileDiff, store: Store<Colours | null>): void {
  if (begun.has(file)) return;
  begun.add(file);
  // Each hunk's old side and then its new, whose colours so become those of unchanged lines.
  const sides = file.hunks.flatMap((): Line[][] => [[], []]);
  for (const line of parse(file).lines) {
    if (line.old !== null) sides[2 * line.hunk]?.push(line);
    if (line.new !== null) sides[2 * line.hunk + 1]?.push(line);
  }
  const texts = sides.map((lines) => lines.map(({ text }) => text));
  const job: Job = { id: jobs++, path: file.path, texts };
  waiting.set(job.id, (tokens) => {
    const found = sides.flatMap((lines, side) =>
      lines.map((line, at) => [line, tokens[side]?.[at]] as const),
    );
    store.set(new Map(found));
  });
  worker ??= start();
  worker.postMessage(job);
}

export function useColours(file: FileDiff): Colours | null {
  const store = stores.get(file) ?? createStore<Colours | null>(null);
  stores.set(file, store);
  useEffect(() => void setTimeout(() => colour(file, store)), [file, store]);
  return useStore(store);
}
