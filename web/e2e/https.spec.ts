import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { connect } from "node:tls";
import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./support/accessibility.ts";
import { Buyer } from "./support/buyer.ts";
import { makeCertificate } from "./support/certificate.ts";
import { Market } from "./support/market.ts";
import { type Server, startServer } from "./support/server.ts";
import { administratorOf } from "./support/staff.ts";
import { test as base } from "./support/test.ts";

interface Secure {
  server: Server;
  market: Market;
  keyFile: string;
  browser: { baseURL: string; ignoreHTTPSErrors: true };
}

const test = base.extend<object, { secure: Secure }>({
  secure: [
    async ({ mailbox }, use) => {
      const dir = await mkdtemp(join(tmpdir(), "encan-e2e-tls-"));
      const { certificate, key } = await makeCertificate(dir);
      const server = await startServer({
        ENCAN_TLS__CERTIFICATE_FILE: certificate,
        ENCAN_TLS__KEY_FILE: key,
        ENCAN_MAIL__SMTP_URL: mailbox.url,
        ENCAN_PAYBOX__SIMULATOR: "true",
      });
      // Node's `fetch` cannot be told whom to trust, so the calls around the browsers pass through this.
      const target = {
        host: "127.0.0.1",
        port: Number(new URL(server.url).port),
        ca: await readFile(certificate),
      };
      const tunnel = createServer((plain) => pipeline(plain, connect(target), plain, () => undefined));
      await once(tunnel.listen(0, "127.0.0.1"), "listening");
      const url = `http://127.0.0.1:${(tunnel.address() as AddressInfo).port}`;

      const browser = { baseURL: server.url, ignoreHTTPSErrors: true } as const;
      await use({ server, market: new Market({ ...server, url }, mailbox), keyFile: key, browser });
      tunnel.close();
      await server.stop();
      await rm(dir, { recursive: true });
    },
    { scope: "worker" },
  ],
});

/** A headless browser shows every tab. */
const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("a deposit and a bid go over HTTP/2, and the price comes as differences over wss", async ({
  secure: { market, browser },
  browserOf,
}) => {
  const [lot, open] = [await market.newLot({ bankGuaranteeAmount: 300 }), await market.newLot()];
  const [bidder, watcher] = [
    await browserOf(await market.newMember(), browser),
    await browserOf(null, browser),
  ];
  const seen = { url: "", sent: [] as string[], received: [] as string[] };
  watcher.page.on("websocket", (socket) => {
    seen.url = socket.url();
    socket.on("framesent", ({ payload }) => seen.sent.push(String(payload)));
    socket.on("framereceived", ({ payload }) => seen.received.push(JSON.parse(String(payload)).type));
  });
  await Promise.all([bidder.watch(lot), watcher.watch(lot)]);
  await expect.poll(() => seen.received).toContain("sale");

  const buyer = new Buyer(bidder);
  await buyer.depositByCard();
  await buyer.goBack();
  await bidder.bid("1 200");
  await expect(watcher.price).toHaveText("1 200 €");
  expect(seen.url).toMatch(/^wss:/);
  expect(seen.received).toContain("diff");
  const protocols = await bidder.page.evaluate(() =>
    (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith("/bids"))
      .map(({ nextHopProtocol }) => nextHopProtocol),
  );
  expect(new Set(protocols)).toEqual(new Set(["h2"]));

  await watcher.watch(open);
  await setHidden(watcher.page, true);
  await expect.poll(() => seen.sent).toContain('{"type":"visibility","hidden":true}');
  await market.bid(market.newBidder(), open, 1700);
  await expect(watcher.price).toHaveText("1 700 €");
  await setHidden(watcher.page, false);
  await expect.poll(() => seen.sent).toContain('{"type":"visibility","hidden":false}');
});

test("the administrators' first page tells of a certificate that cannot be renewed", async ({
  secure: { server, browser, keyFile },
  browserOf,
}) => {
  const tab = await browserOf(administratorOf(server), browser);
  const warning = async () => {
    await tab.page.goto("/administration");
    await expect(tab.main).toContainText("À traiter");
    return tab.main.getByText("Le certificat HTTPS n’a pas pu être renouvelé").count();
  };
  expect(await warning()).toBe(0);

  const key = await readFile(keyFile);
  await writeFile(keyFile, "");
  await expect.poll(warning).toBe(1);
  await expect(tab.main).toContainText("found no private key");
  await expectAccessible(tab.page);
  await writeFile(keyFile, key);
  await expect.poll(warning).toBe(0);
});
