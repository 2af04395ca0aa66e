import { paths } from "@/lib/paths";

const view = (id: string) => `${paths.automations}/${encodeURIComponent(id)}`;

export const automationPaths = {
  list: paths.automations,
  create: `${paths.automations}/new`,
  repeat: (from: string) => `${paths.automations}/new?${new URLSearchParams({ from })}`,
  view,
  edit: (id: string) => `${view(id)}/edit`,
};
