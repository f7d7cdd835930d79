import { defineConfig } from "@playwright/test";
import base from "../../playwright.config.ts";

export default defineConfig(base, {
  testDir: ".",
  testIgnore: [],
  outputDir: "../../test-results/tour",
  timeout: 900_000,
});
