import { expect, test } from "vitest";
import { newestFirst } from "./newest-first";

const pageOf = async (rows: number[], skip: number) =>
  (
    await newestFirst(
      async (paging) => ({ total: rows.length, value: rows.slice(paging.skip, paging.skip + paging.take) }),
      { take: 2, skip },
    )
  ).value;

test("pages run from the last row to the first", async () => {
  const pages = await Promise.all([0, 2, 4, 6].map((skip) => pageOf([1, 2, 3, 4, 5], skip)));
  expect(pages).toEqual([[5, 4], [3, 2], [1], []]);
});

test("a row that arrives between two pages hides no older one", async () => {
  expect(await pageOf([1, 2, 3, 4], 0)).toEqual([4, 3]);
  expect(await pageOf([1, 2, 3, 4, 5], 2)).toEqual([3, 2]);
});
