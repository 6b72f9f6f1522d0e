import { defineConfig } from "vite";
import { catalogues } from "./scripts/catalogues.js";

export default defineConfig({
  base: "./", // so that a proxy can serve the game under any path
  plugins: [catalogues()],
  build: {
    outDir: "../src/taledeck/web/static",
    emptyOutDir: true,
    assetsInlineLimit: 0, // the content policy allows no font as a data: URL
    modulePreload: { polyfill: false },
  },
});
