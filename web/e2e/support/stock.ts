import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import type { Lot, Market } from "./market.ts";
import type { Server } from "./server.ts";

export interface Stock {
  /** A word that these lots alone have in their description, since other tests share the server. */
  word: string;
  /** The search for that word. */
  path: string;
  lots: Lot[];
}

/** Creates lots, and waits until a search finds them all. */
export async function newStock(market: Market, server: Server, descriptions: object[]): Promise<Stock> {
  const word = `x${randomUUID().slice(0, 8)}0`;
  const lots: Lot[] = [];
  for (const changes of descriptions) lots.push(await market.newLot({ description: word, ...changes }));

  const found = async () => {
    const response = await fetch(`${server.url}/api/search/_search-infos`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ parameters: { keywords: [word] } }),
    });
    return (await response.json()).value.output.results.total;
  };
  await expect.poll(found).toBe(lots.length);
  return { word, path: `/ventes-occasions?q=${word}`, lots };
}
