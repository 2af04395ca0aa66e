import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig, type ViteUserConfig } from "vitest/config";

const server = process.env.LATERBOX_URL;

// Its build for browsers needs a DOM, which a worker lacks. The other is too large for the page.
const ENTITIES = "decode-named-character-reference";
const withoutDom = { [ENTITIES]: fileURLToPath(import.meta.resolve(ENTITIES)) };

export default defineConfig(
  ({ command }): ViteUserConfig => ({
    plugins: [react()],
    resolve: {
      alias: {
        "@": fileURLToPath(new URL("src", import.meta.url)),
        ...(command === "serve" && withoutDom),
      },
    },
    worker: {
      plugins: () => [
        {
          name: "without-dom",
          enforce: "pre",
          resolveId: (id) => (id === ENTITIES ? withoutDom[id] : null),
        },
      ],
    },
    build: {
      outDir: "../src/laterbox/server/static",
      emptyOutDir: true,
      chunkSizeWarningLimit: 700,
      // React changes less often than the app, so it stays cached across upgrades.
      rolldownOptions: {
        output: { codeSplitting: { groups: [{ name: "react", test: /node_modules.react-dom/ }] } },
      },
    },
    test: { setupFiles: "src/testing.ts" },
    // `LATERBOX_URL=… npm run dev` works against a running server.
    server: {
      proxy: server
        ? { "/api": { target: server, changeOrigin: true, headers: { origin: server } } }
        : {},
    },
  }),
);
