import { useEffect, useState } from "react";
import { getOffer } from "@/api/oidc";
import { Button } from "@/ui/Button";
import { link } from "./link";
import { goToProvider } from "./provider";

/** Nothing, unless an admin has set a provider up. */
export function ProviderButton() {
  const [label, setLabel] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  // Not a query: the signed-out page empties the cache.
  useEffect(() => {
    getOffer().then(
      (offer) => setLabel(offer.label),
      () => setLabel(null),
    );
  }, []);

  function go() {
    setBusy(true);
    goToProvider()
      .catch((error: Error) => link.set({ step: "failed", message: error.message, retry: null }))
      .finally(() => setBusy(false));
  }

  if (!label) return null;
  return (
    <Button look="primary" busy={busy} onClick={go}>
      Sign in with {label}
    </Button>
  );
}
