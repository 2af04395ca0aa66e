import { useEffect, useRef, useState } from "react";
import type { Marketplace } from "@/api/plugins";
import { plural } from "@/lib/format";
import { Dialog } from "@/ui/Dialog";
import { Input } from "@/ui/fields";
import { ErrorNotice } from "@/ui/Notice";
import { Offers } from "./Offers";

const LISTED = 100;

interface Props {
  marketplace: Marketplace;
  /** The plugin that is on its way. */
  fetching: string | undefined;
  error: Error | null;
  onChoose(name: string): void;
  onClose(): void;
}

export function MarketplaceDialog({ marketplace, fetching, error, onChoose, onClose }: Props) {
  const [filter, setFilter] = useState("");
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (error || fetching) top.current?.scrollIntoView({ block: "nearest" });
  }, [error, fetching]);
  const words = filter.toLowerCase().split(/\s+/);
  const found = marketplace.plugins.filter(({ name, description }) =>
    words.every((word) => `${name} ${description}`.toLowerCase().includes(word)),
  );
  const more = found.length > LISTED ? ` The first ${LISTED} are listed.` : "";
  return (
    <Dialog title={`Choose from ${marketplace.name}`} wide onClose={onClose}>
      <div className="stack">
        <div className="stack" ref={top}>
          <Input
            type="search"
            aria-label="Filter the plugins"
            placeholder="Filter"
            value={filter}
            onChange={(event) => setFilter(event.target.value)}
          />
          <p className="soft" role="status">
            {fetching ? `Fetching ${fetching}…` : `${plural(found.length, "plugin")}.${more}`}
          </p>
          <ErrorNotice error={error} />
        </div>
        {found.length > 0 && (
          <Offers offers={found.slice(0, LISTED)} busy={Boolean(fetching)} onChoose={onChoose} />
        )}
      </div>
    </Dialog>
  );
}
