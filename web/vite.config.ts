import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

const server = process.env.LATERBOX_URL;

export default defineConfig({
  plugins: [react()],
  resolve: { alias: { "@": fileURLToPath(new URL("src", import.meta.url)) } },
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
});
