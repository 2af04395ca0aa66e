const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });
// Making a format costs far more than using one, and each row that scrolls into sight has a date.
const day = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });
const dayOfYear = new Intl.DateTimeFormat(undefined, {
  day: "numeric",
  month: "short",
  year: "numeric",
});

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** How long ago, as short as a mail client puts it. */
export function age(time: string, now: number): string {
  const then = new Date(time);
  const elapsed = now - then.getTime();
  if (elapsed < MINUTE) return "now";
  if (elapsed < HOUR) return `${Math.floor(elapsed / MINUTE)} min`;
  if (elapsed < DAY) return `${Math.floor(elapsed / HOUR)} h`;
  if (elapsed < 7 * DAY) return `${Math.floor(elapsed / DAY)} d`;
  return (then.getFullYear() === new Date(now).getFullYear() ? day : dayOfYear).format(then);
}

/** The time of day, with the date unless it is today's. */
export function moment(time: string, now: number): string {
  const then = new Date(time);
  const today = then.toDateString() === new Date(now).toDateString();
  return then.toLocaleString(undefined, {
    dateStyle: today ? undefined : "medium",
    timeStyle: "short",
  });
}

export function tokens(count: number): string {
  return `${compact.format(count)} token${count === 1 ? "" : "s"}`;
}

export function dollars(cost: number): string {
  return cost > 0 && cost < 0.01 ? "under $0.01" : `$${cost.toFixed(2)}`;
}

/** "dryRun" and "dry_run" as "Dry run". */
export function humanize(name: string): string {
  const words = name
    .replace(/([a-z\d])([A-Z])(?=[a-z])/g, (_, end, start) => `${end} ${start.toLowerCase()}`)
    .replace(/(?<=[^_])_(?=[^_])/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A command as a shell would take it, so that it is plain where each argument ends. */
export function shellLine(words: string[]): string {
  const quote = (word: string) =>
    /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
  return words.map(quote).join(" ");
}
