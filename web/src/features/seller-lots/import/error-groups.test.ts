import { expect, test } from "vitest";
import { groupErrors } from "./error-groups";

const fault = (row, code, value) => ({ row, code, value, column: "Type", field: "categoryId" });

test("a fault that repeats takes one line, and names each value once", () => {
  const errors = [
    fault(2, "unknown_category", "Engin"),
    fault(3, "too_long", "…"),
    fault(4, "unknown_category", "Engin"),
    fault(5, "unknown_category", "Barque"),
  ];
  expect(groupErrors(errors)).toMatchObject([
    { code: "unknown_category", rows: [2, 4, 5], values: ["Engin", "Barque"] },
    { code: "too_long", rows: [3] },
  ]);
});
