import { defineConfig } from "@playwright/test";
import base from "../../playwright.config.ts";

export default defineConfig(base, {
  testDir: ".",
  testIgnore: [],
  outputDir: "../../test-results/cluster",
  workers: 1,
  timeout: 180_000,
  // The certificate is self-signed.
  use: { ignoreHTTPSErrors: true },
});
