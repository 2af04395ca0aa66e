import { useMutation, useQuery } from "@tanstack/react-query";
import { cache, keys } from "./cache";
import { request, route } from "./http";
import type { components } from "./schema.gen";

type Schemas = components["schemas"];

export type Plugin = Schemas["Plugin"];
export type PluginPreview = Schemas["PluginPreview"];
export type PluginServer = Schemas["PluginServer"];
export type PluginSkill = Schemas["PluginSkill"];
export type PluginGrant = Schemas["PluginGrant"];
export type Marketplace = Schemas["Marketplace"];
export type ImportPlan = Schemas["ImportPlan"];
export type ImportItem = Schemas["ImportItem"];

/** Where to fetch from: a source as it was typed, a file, or an installed plugin's own source. */
export type Wanted = ({ source: string } | { file: File } | { update: string }) & {
  plugin?: string;
};

const PART_BYTES = 1_000_000;
// A marketplace and its plugin are two fetches, and each may take two minutes.
const timeoutMs = 300_000;

export function usePlugins() {
  return useQuery({
    queryKey: [...keys.catalog, "plugins"],
    queryFn: () => request<Schemas["Plugins"]>("GET", "/plugins"),
    refetchOnWindowFocus: "always",
  });
}

function base64(part: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error("That file cannot be read. Choose it again."));
    reader.readAsDataURL(part);
  });
}

async function uploaded(file: File): Promise<string> {
  let sent: Schemas["PluginUpload"] | undefined;
  do {
    const offset = sent?.size ?? 0;
    const data = await base64(file.slice(offset, offset + PART_BYTES));
    const body = { name: file.name, data, upload: sent?.id, offset };
    sent = await request<Schemas["PluginUpload"]>("POST", "/plugins/uploads", { body });
  } while (sent.size < file.size);
  return sent.id;
}

async function fetchPlugin(wanted: Wanted): Promise<Schemas["Fetched"]> {
  if ("update" in wanted) {
    return request("POST", route`/plugins/${wanted.update}/update`, { timeoutMs });
  }
  const body =
    "file" in wanted ? { upload: await uploaded(wanted.file), plugin: wanted.plugin } : wanted;
  return request("POST", "/plugins/previews", { body, timeoutMs });
}

export function useFetchPlugin() {
  return useMutation({ mutationFn: fetchPlugin });
}

/** If this fails, the server clears it away within the hour. */
export function discardPreview({ id }: PluginPreview): void {
  request("DELETE", route`/plugins/previews/${id}`).catch(() => {});
}

function refreshCatalog() {
  return cache.invalidateQueries({ queryKey: keys.catalog });
}

export function useInstall({ id, digest }: PluginPreview) {
  return useMutation({
    mutationFn: (choices: { trust: boolean; grant: boolean }) =>
      request<Schemas["Installed"]>("POST", "/plugins", {
        body: { preview: id, digest, ...choices },
        timeoutMs,
      }),
    onSettled: refreshCatalog,
  });
}

export async function removePlugin(name: string): Promise<void> {
  await request("DELETE", route`/plugins/${name}`);
  await refreshCatalog();
}

export function useImportSources() {
  return useQuery({
    queryKey: ["import-sources"],
    queryFn: () => request<{ items: Schemas["ImportSource"][] }>("GET", "/imports/sources"),
    refetchOnWindowFocus: "always",
  });
}

export function usePreviewImport() {
  return useMutation({
    mutationFn: (source: string) =>
      request<ImportPlan>("POST", "/imports/preview", { body: { source }, timeoutMs }),
  });
}

export function useImport({ path, digest }: ImportPlan) {
  return useMutation({
    mutationFn: () =>
      request<ImportPlan>("POST", "/imports", { body: { source: path, digest }, timeoutMs }),
    onSettled: refreshCatalog,
  });
}
