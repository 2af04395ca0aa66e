const configuration = (laterbox: object) => JSON.stringify({ mcpServers: { laterbox } }, null, 2);

export const STDIO_SNIPPET = configuration({
  command: "laterbox",
  args: ["mcp", "--agent", "my-agent"],
});

export function httpSnippet(url: string, token: string): string {
  return configuration({ type: "http", url, headers: { Authorization: `Bearer ${token}` } });
}
