import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { expect } from "@playwright/test";
import { Webhook } from "standardwebhooks";
import { apiOf } from "./support/api.ts";
import { test } from "./support/test.ts";

test.use({ serverSettings: { ENCAN_WEBHOOKS__ALLOWED_NETWORKS: '["127.0.0.1/32"]' } });

test("the Standard Webhooks library verifies a delivery, and no other body", async ({ server, market }) => {
  const receiver = createServer().listen(0, "127.0.0.1");
  await once(receiver, "listening");
  const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/encan`;
  const seller = apiOf(server, server.fixture.seller.token);
  const { secret } = await seller("POST", "/api/seller/webhooks", { url, events: ["lot.published"] });

  const delivery = once(receiver, "request") as Promise<[IncomingMessage, ServerResponse]>;
  const { productId } = await market.newLot();
  const [request, response] = await delivery;
  const [body, headers] = [await text(request), request.headers as Record<string, string>];
  response.end();
  receiver.close();

  const webhook = new Webhook(secret);
  expect(webhook.verify(body, headers)).toMatchObject({ type: "lot.published", data: { productId } });
  expect(() => webhook.verify(body.replace("published", "paid"), headers)).toThrow("No matching signature");
});
