/** "A, B or C". Past a few, the rest are counted. */
export function anyOf(names: string[], most = 4): string {
  const shown = names.length > most ? names.slice(0, most - 1) : names;
  const rest = names.length > most ? [`${names.length - shown.length} others`] : [];
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format([...shown, ...rest]);
}
