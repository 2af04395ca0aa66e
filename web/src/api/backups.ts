import { useMutation } from "@tanstack/react-query";
import { save } from "@/lib/save";
import { open } from "./http";

async function download(): Promise<void> {
  const response = await open("/backups", { method: "POST" });
  const name = response.headers.get("Content-Disposition")?.split("''")[1];
  save(await response.blob(), name ?? "laterbox.zip");
}

export const useBackup = () => useMutation({ mutationFn: download });
