import { expect, test } from "vitest";
import { viewOf, withView } from "./address";

test("a view replaces the last one, and leaves the search as it is written", () => {
  const address = "/ventes-occasions?page=3&marque=man,iveco&q=quoi?&vue=liste";
  expect(withView(address)).toBe("/ventes-occasions?marque=man,iveco&q=quoi?");
  expect(withView("/ventes-occasions", { page: 2, layout: "list" })).toBe(
    "/ventes-occasions?vue=liste&page=2",
  );
});

test("what is not a view is the first page of the grid", () => {
  expect(viewOf("?page=-2&vue=carte")).toEqual({ page: 1, layout: undefined });
  expect(viewOf("?vue=grille")).toEqual({ page: 1, layout: "grid" });
  expect(viewOf("?page=2&vue=liste")).toEqual({ page: 2, layout: "list" });
});
