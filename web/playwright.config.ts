import { defineConfig } from "@playwright/test";
import { findChromium } from "./e2e/support/chromium.ts";

export default defineConfig({
  testDir: "e2e",
  // Each has a configuration of its own: one needs PostgreSQL, NATS and nginx, and the other is long.
  testIgnore: ["**/e2e/cluster/**", "**/e2e/tour/**"],
  fullyParallel: true,
  // The tests mostly wait on real timers, so two share even a small machine well.
  workers: 2,
  forbidOnly: true,
  // Generous, as no test is about speed.
  timeout: 90_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    locale: "fr-FR",
    timezoneId: "Europe/Paris",
    viewport: { width: 1440, height: 900 },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium() },
  },
});
