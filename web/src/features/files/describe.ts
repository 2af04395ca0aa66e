import type { StoredFile } from "@/api/files";

const number = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

export function fileSize(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  if (bytes < 999_950) return `${number.format(bytes / 1000)} KB`;
  return `${number.format(bytes / 1_000_000)} MB`;
}

export function extension({ name }: StoredFile): string | undefined {
  return /\.(\w+)$/.exec(name)?.[1]?.toLowerCase();
}

/** An SVG can hold script and remote references, so it is only ever shown as source. */
export function isPicture(file: StoredFile): boolean {
  return file.kind === "image" && !file.media_type.includes("svg");
}

export function takesComments(file: StoredFile): boolean {
  return file.kind === "image" || /\.(md|markdown|html?|svg)$/i.test(file.name);
}
