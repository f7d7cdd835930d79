import { chmod, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Market } from "../support/market.ts";
import { test as base } from "../support/test.ts";
import { type Cluster, metric, startCluster } from "./cluster.ts";
import { Programs } from "./programs.ts";

const test = base.extend<object, { programs: Programs; cluster: Cluster }>({
  programs: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const programs = new Programs();
      await use(programs);
      await programs.stop();
    },
    { scope: "worker" },
  ],

  cluster: [
    async ({ programs }, use) => {
      const dir = await mkdtemp(join(tmpdir(), "encan-cluster-"));
      // Started by root, nginx's workers run as nobody, and keep their buffers here.
      await chmod(dir, 0o711);
      const cluster = await startCluster(programs, dir);
      await use(cluster);
      await cluster.stop();
      await rm(dir, { recursive: true });
    },
    { scope: "worker" },
  ],

  server: [({ cluster }, use) => use(cluster), { scope: "worker" }],
});

test.afterEach(({ programs }, info) => {
  if (info.status !== info.expectedStatus) console.error(programs.log);
});

test("a bidder behind nginx carries on when his node is killed", async ({ cluster, mailbox, browserOf }) => {
  const market = new Market(cluster.nodes[0], mailbox);
  const lot = await market.newLot();
  // What was under way on the killed node fails.
  const tab = await browserOf(market.newBidder(), { expectedErrors: /^WebSocket|status of 502/ });
  await tab.watch(lot);
  let loads = 0;
  tab.page.on("load", () => loads++);
  await tab.bid("1 000");
  await expect(tab.panel).toContainText("Vous êtes en tête");

  let sockets: number[] = [];
  await expect(async () => {
    sockets = await Promise.all(cluster.nodes.map((node) => metric(node, "connections")));
    expect(sockets.toSorted()).toEqual([0, 1]);
  }).toPass();
  const [his, survivor] = [cluster.nodes[sockets.indexOf(1)], cluster.nodes[sockets.indexOf(0)]];
  const elsewhere = new Market(survivor, mailbox);

  await elsewhere.bid(market.newBidder(), lot, 1500);
  await expect(tab.toasts).toContainText("Vous n'êtes plus meilleur enchérisseur");
  await expect(tab.price).toHaveText("1 500 €");

  await his.kill();
  await elsewhere.bid(market.newBidder(), lot, 2000);
  await expect(tab.price).toHaveText("2 000 €");
  await expect.poll(() => metric(survivor, "connections")).toBe(1);
  await expect(tab.indicator).toHaveText("En direct");

  await tab.bid("2 500");
  await expect(tab.panel).toContainText("Vous êtes en tête");
  // That was a maximum, so he leads by one step.
  await expect(tab.price).toHaveText("2 100 €");
  expect((await elsewhere.sale(lot)).currentPrice).toBe(2100);
  expect(loads, "reloads of the page").toBe(0);
});
