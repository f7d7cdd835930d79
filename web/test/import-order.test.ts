import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const SOURCES = join(import.meta.dirname, "../src");

/** Each folder may import only those before it. */
const ORDER = [
  "locales",
  "lib",
  "service-worker",
  "ui",
  "live",
  "features/consent",
  "features/account",
  "features/security",
  "features/favorites",
  "features/catalogue",
  "features/documents",
  "features/visits",
  "features/payment",
  "features/bidding",
  "features/record",
  "features/after-sale",
  "features/comparables",
  "features/comparison",
  "features/product",
  "features/alerts",
  "features/search",
  "features/notices",
  "features/my-sales",
  "features/sale-days",
  "features/plans",
  "features/profile",
  "features/information",
  "features/static-app",
  "features/newsletter",
  "features/home",
  "features/extranet",
  "features/staff",
  "features/sell",
  "features/seller-desk",
  "features/seller-lots",
  "features/seller-settings",
  "features/books",
  "features/admin",
  "features/demo",
  "app",
];

/** A feature's server calls and the parts that it shares. Only `app`, which wires the pages, sees the rest. */
const OPEN_PART = /^features\/[^/]+\/(api|public)\//;

const rankOf = (path: string) => ORDER.findIndex((folder) => path.startsWith(`${folder}/`));
const read = (file: string) => readFileSync(join(SOURCES, file), "utf8");

const files = readdirSync(SOURCES, { recursive: true, encoding: "utf8" }).filter((file) =>
  /\.tsx?$/.test(file),
);

/** Every import within `src`, whether it is written with `@/` or as a relative path. */
const imports = files.flatMap((file) =>
  (read(file).match(/(?<=(?:from |import\(?\s*)")(?:@\/|\.)[^"]+/g) ?? []).map((path) => ({
    file,
    imported: path.startsWith("@/") ? path.slice(2) : join(dirname(file), path),
  })),
);

test("every file is in a folder that has a place in the order", () => {
  expect(files.filter((file) => rankOf(file) < 0)).toEqual([]);
});

test("imports run one way", () => {
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter(({ file, imported }) => rankOf(imported) > rankOf(file))).toEqual([]);
});

test("a feature imports only the `api` and `public` folders of another", () => {
  const betweenFeatures = imports.filter(
    ({ file, imported }) =>
      file.startsWith("features/") && imported.startsWith("features/") && rankOf(imported) !== rankOf(file),
  );
  expect(betweenFeatures.filter(({ imported }) => !OPEN_PART.test(imported))).toEqual([]);
});

test("no query spells out its own key, which could outlive the login that it belongs to", () => {
  const sources = files.filter((file) => !file.includes(".test."));
  expect(sources.filter((file) => /queryKey(:| =) \[/.test(read(file)))).toEqual([]);
});
