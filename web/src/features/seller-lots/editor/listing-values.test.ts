import { expect, test } from "vitest";
import { checkListing, listingBody, listingValues } from "./listing-values";

const GOOD = { ...listingValues(), name: "Benne fictive", categoryId: "185" };

test("counts are read in the seller's language", () => {
  const values = { ...GOOD, mileage: "84.000", year: "2017" };
  expect(checkListing(values, "de-DE")).toEqual({});
  expect(listingBody(values, "de-DE").attributes).toMatchObject({ mileage: 84_000, year: 2017, hours: null });
  expect(checkListing({ ...values, year: "17" }, "en-GB")).toEqual({
    mileage: "lotProblem::wholeNumber",
    year: "lotProblem::year",
  });
});
