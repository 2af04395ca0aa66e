/** Which rows a list shows, and in which order, as its queue changes beneath it. */

interface Item {
  id: string;
}

export interface Row<T> {
  item: T;
  /** It has left the queue, and only keeps its place. */
  gone: boolean;
}

/** The queue's own order. The open item stays, so that reading it does not lose one's place. */
export function settle<T extends Item>(shown: Row<T>[], queue: T[], openId?: string): Row<T>[] {
  const rows = queue.map((item) => ({ item, gone: false }));
  const place = shown.findIndex(({ item }) => item.id === openId);
  const open = shown[place];
  if (!open || queue.some(({ id }) => id === openId)) return rows;
  const below = new Set(shown.slice(place).map(({ item }) => item.id));
  const next = queue.findIndex(({ id }) => below.has(id));
  return rows.toSpliced(next === -1 ? rows.length : next, 0, { item: open.item, gone: true });
}

/** Every shown row stays where it is. Only what belongs after them all, a further page, joins. */
export function hold<T extends Item>(shown: Row<T>[], queue: T[]): Row<T>[] {
  const current = new Map(queue.map((item) => [item.id, item]));
  const known = new Set(shown.map(({ item }) => item.id));
  const last = queue.findLastIndex(({ id }) => known.has(id));
  const joining = last === -1 && shown.length > 0 ? [] : queue.slice(last + 1);
  return [
    ...shown.map(({ item }) => ({
      item: current.get(item.id) ?? item,
      gone: !current.has(item.id),
    })),
    ...joining.map((item) => ({ item, gone: false })),
  ];
}

export function countWaiting<T extends Item>(shown: Row<T>[], queue: T[]): number {
  return queue.length - shown.filter((row) => !row.gone).length;
}
