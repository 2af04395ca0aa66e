import type { ReactNode } from "react";
import { discardPreview, useFetchPlugin, type Wanted } from "@/api/plugins";
import { toast } from "@/ui/Toast";
import { MarketplaceDialog } from "./MarketplaceDialog";
import { PreviewDialog } from "./PreviewDialog";

/** What was asked for and not done. */
export interface Outcome {
  name: string;
  notes: string[];
}

export interface Installing {
  start(wanted: Wanted): void;
  busy: boolean;
  error: Error | null;
  dialog: ReactNode;
}

/** The way from a source to an installed plugin: fetch, perhaps pick, look, confirm. */
export function useInstalling(onOutcome: (outcome: Outcome | null) => void): Installing {
  const first = useFetchPlugin();
  const picked = useFetchPlugin();
  const { marketplace } = first.data ?? {};
  const preview = picked.data?.preview ?? first.data?.preview;

  function close() {
    first.reset();
    picked.reset();
  }

  function start(wanted: Wanted) {
    first.mutate(wanted, {
      onSuccess({ preview }) {
        if (!("update" in wanted) || preview?.replaces?.files.length !== 0) return;
        discardPreview(preview);
        close();
        toast(`${preview.name} is up to date.`);
      },
    });
  }

  let dialog: ReactNode = null;
  if (preview) {
    dialog = (
      <PreviewDialog
        key={preview.id}
        preview={preview}
        onCancel={() => {
          discardPreview(preview);
          (marketplace ? picked : first).reset();
        }}
        onInstalled={(notes) => {
          close();
          onOutcome(notes.length > 0 ? { name: preview.name, notes } : null);
          toast(`${preview.name} is ${preview.replaces ? "updated" : "installed"}.`);
        }}
      />
    );
  } else if (marketplace && first.variables) {
    const wanted = first.variables;
    dialog = (
      <MarketplaceDialog
        marketplace={marketplace}
        fetching={picked.isPending ? picked.variables.plugin : undefined}
        error={picked.error}
        onChoose={(plugin) => picked.mutate({ ...wanted, plugin })}
        onClose={close}
      />
    );
  }
  return { start, busy: first.isPending, error: first.error, dialog };
}
