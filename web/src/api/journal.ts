/** Which threads have changed lately, so that a long list can fetch those alone. */

const KEPT = 1000;
let ids: string[] = [];
let start = 0;

export const journal = {
  position: () => start + ids.length,

  note(id: string): void {
    if (ids.length >= KEPT) journal.lose();
    ids.push(id);
  },

  /** Anything may have changed. */
  lose(): void {
    start = journal.position() + 1;
    ids = [];
  },

  /** Null if that is no longer known. */
  since(position: number): Set<string> | null {
    return position < start ? null : new Set(ids.slice(position - start));
  },
};
