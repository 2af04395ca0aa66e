/** A `ref` for what appears in answer to a press, and may do so below the fold. */
export function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
