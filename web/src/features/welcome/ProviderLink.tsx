import type { Provider } from "@/api/types";

/** The page that a provider's steps start at. The rest of them is for a terminal. */
export function ProviderLink({ provider, children }: { provider: Provider; children: string }) {
  const page = /<https:\/\/([^>]+)>/.exec(provider.steps)?.[1];
  if (!page) return null;
  return (
    <p>
      {children}{" "}
      <a href={`https://${page}`} target="_blank" rel="noreferrer">
        {page}
      </a>
      .
    </p>
  );
}
