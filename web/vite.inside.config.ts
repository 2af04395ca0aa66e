import { defineConfig } from "vite";

// The script that the server puts at the top of each page of a prototype.
export default defineConfig({
  publicDir: false,
  build: {
    outDir: "../src/laterbox/server/static",
    emptyOutDir: false,
    lib: {
      entry: "src/features/reviews/pins/inside/main.ts",
      formats: ["iife"],
      name: "inside",
      fileName: () => "inside.js",
    },
  },
});
