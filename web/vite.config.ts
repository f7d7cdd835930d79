import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";
import { localeFiles } from "./plugins/locale-files.ts";
import { serviceWorker } from "./plugins/service-worker.ts";

const SERVER = `http://${process.env.ENCAN_SERVER__LISTEN ?? "127.0.0.1:8080"}`;
const SERVER_PATHS = ["/api", "/identity", "/demo", "/maps", "/pictures", "/manifest.webmanifest"];
const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  plugins: [
    react(),
    localeFiles(fromHere("src/locales")),
    serviceWorker(fromHere("src/service-worker/main.ts")),
  ],
  resolve: { alias: { "@": fromHere("src") } },
  build: {
    // The budget is on compressed size, and e2e/first-load.spec.ts holds it.
    chunkSizeWarningLimit: 620,
    // A browser without `modulepreload` only fetches a page's code a little later.
    modulePreload: { polyfill: false },
    // The first script names every other file, and hashes do not compress.
    rolldownOptions: {
      output: {
        chunkFileNames: "assets/[name]-[hash:7].js",
        assetFileNames: "assets/[name]-[hash:7][extname]",
      },
    },
  },
  server: {
    port: 5173,
    strictPort: true,
    proxy: {
      ...Object.fromEntries(SERVER_PATHS.map((path) => [path, SERVER])),
      "/ws": { target: SERVER, ws: true },
    },
  },
  test: { include: ["src/**/*.test.{ts,tsx}", "test/**/*.test.ts"], restoreMocks: true },
});
