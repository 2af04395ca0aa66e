/** A message from the server, with what it puts in `backticks` set as code. */
export function Sentence({ children }: { children: string | null }) {
  return children?.split(/`([^`\n]+)`/).map((part, place) =>
    // biome-ignore lint/suspicious/noArrayIndexKey: the parts have no identity, and hold no state
    place % 2 === 1 ? <code key={place}>{part}</code> : part,
  );
}
