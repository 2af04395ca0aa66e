/** A model's own name, without the provider before it. */
export function ownName(model: string): string {
  return model.slice(model.indexOf(":") + 1);
}
