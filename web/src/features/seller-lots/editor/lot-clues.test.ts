import { expect, test } from "vitest";
import { listingValues } from "./listing-values";
import { lotClues } from "./lot-clues";

const VAN = { ...listingValues(), name: " Renault Master ", categoryId: "186" };

test("nothing is looked for without a name and a category", () => {
  expect(lotClues({ ...VAN, name: " " }, "fr-FR")).toBeUndefined();
  expect(lotClues({ ...VAN, categoryId: "" }, "fr-FR")).toBeUndefined();
});

test("figures are read in the seller's language, and an unfinished one is left out", () => {
  const values = { ...VAN, brand: "Renault", year: "20", mileage: "84.000", hours: "beaucoup" };
  expect(lotClues(values, "de-DE")).toEqual({
    categoryId: 186,
    name: "Renault Master",
    brand: "Renault",
    mileage: 84_000,
  });
});
