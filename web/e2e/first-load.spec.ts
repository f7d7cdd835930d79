import { gzipSync } from "node:zlib";
import { expect, type Response } from "@playwright/test";
import { test } from "./support/test.ts";

const BUDGET_BYTES = 200_000;

test("the product page loads at most 200 KB of gzipped JavaScript, all from the site", async ({
  market,
  browserOf,
  server,
}) => {
  const tab = await browserOf(market.newBidder());
  const responses: Response[] = [];
  tab.page.on("response", (response) => responses.push(response));
  await tab.watch(await market.newLot());
  await tab.draft("1000");

  const scripts = responses.filter((response) => response.request().resourceType() === "script");
  const bodies = await Promise.all(scripts.map((script) => script.body()));
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
  expect(new Set(responses.map((response) => new URL(response.url()).origin))).toEqual(new Set([server.url]));
});
