import { expect, test } from "vitest";
import { isDay, usualPeriods } from "./periods";

test("a year begins at the marketplace's midnight", () => {
  expect(usualPeriods(Date.parse("2027-12-31T23:30Z"), "Europe/Paris")).toMatchObject({
    thisMonth: { from: "2028-01-01", to: "2028-01-31" },
    lastMonth: { from: "2027-12-01", to: "2027-12-31" },
    lastQuarter: { from: "2027-10-01", to: "2027-12-31" },
    thisYear: { from: "2028-01-01", to: "2028-12-31" },
    lastYear: { from: "2027-01-01", to: "2027-12-31" },
  });
});

test("last month ends on its own last day", () => {
  const { lastMonth } = usualPeriods(Date.parse("2028-03-31T12:00Z"), "Europe/Paris");
  expect(lastMonth).toEqual({ from: "2028-02-01", to: "2028-02-29" });
});

test("only a day that exists is one", () => {
  const texts = ["2028-02-29", "2027-02-29", "2027-13-01", "0020-01-01", "20270-01-01", "hier", ""];
  expect(texts.filter(isDay)).toEqual(["2028-02-29"]);
});
