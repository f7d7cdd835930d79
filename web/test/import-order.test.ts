import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const SOURCES = join(import.meta.dirname, "../src");

/** Each folder may import only those before it. */
const ORDER = [
  "locales",
  "lib",
  "ui",
  "live",
  "features/consent",
  "features/account",
  "features/favorites",
  "features/catalogue",
  "features/documents",
  "features/visits",
  "features/product",
  "features/payment",
  "features/bidding",
  "features/alerts",
  "features/search",
  "features/notices",
  "features/my-sales",
  "features/profile",
  "features/information",
  "features/static-app",
  "features/newsletter",
  "features/home",
  "features/extranet",
  "features/console",
  "features/sell",
  "features/seller-desk",
  "features/seller-lots",
  "features/admin",
  "features/demo",
  "app",
];

const rankOf = (path: string) => ORDER.findIndex((folder) => path.startsWith(`${folder}/`));

test("imports run one way", () => {
  const files = readdirSync(SOURCES, { recursive: true, encoding: "utf8" }).filter((file) =>
    /\.tsx?$/.test(file),
  );
  expect(
    files.filter((file) => rankOf(file) < 0),
    "in a folder with no place in the order",
  ).toEqual([]);

  const upward = files.flatMap((file) =>
    (readFileSync(join(SOURCES, file), "utf8").match(/(?<="@\/)[^"]+/g) ?? [])
      .filter((imported) => rankOf(imported) > rankOf(file))
      .map((imported) => `${file} imports ${imported}`),
  );
  expect(upward).toEqual([]);
});
