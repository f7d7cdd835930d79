import { expect } from "@playwright/test";
import { adminPaths, sellerPaths } from "../src/lib/console-paths.ts";
import { routes } from "../src/lib/paths.ts";
import { newDayOfLots } from "./support/buyer-stages.ts";
import { staffOf } from "./support/staff.ts";
import { test } from "./support/test.ts";

/** The operator's pages exist once he has written them, so a built-in one stands in. */
const INFORMATION_PAGE = "plan-du-site";

test("the server answers 200 for every route of the site", async ({ market, server }) => {
  const { productId } = await market.newLot();
  const { sellerSlug } = await staffOf(server).seller("GET", `/api/v2/product/${productId}`);
  const values: Record<string, string> = {
    productId: `${productId}`,
    saleDayId: `${(await newDayOfLots(server, market, 1)).id}`,
    seller: sellerSlug,
    slug: INFORMATION_PAGE,
    category: "maison",
  };
  const patterns = [routes, sellerPaths, adminPaths]
    .flatMap((table) => Object.values<string | ((id: number) => string)>(table))
    .map((entry) => (typeof entry === "string" ? entry : entry(productId)));

  const refused: string[] = [];
  for (const pattern of patterns) {
    const path = pattern.replace(/:(\w+)\??|\*/g, (_, name) => values[name] ?? "1");
    const { status } = await fetch(server.url + path);
    if (status !== 200) refused.push(`${path}: ${status}`);
  }
  expect(refused).toEqual([]);
});
