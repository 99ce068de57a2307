import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  logLevel: "warn",
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    rolldownOptions: { input: ["src/web/index.html", "src/web/players/index.html"] },
    // The page's Content-Security-Policy forbids data: fonts, so every asset stays a file.
    assetsInlineLimit: 0,
    // It is served from the GM's own computer, where one bundle loads sooner than several.
    chunkSizeWarningLimit: 1000,
  },
});
