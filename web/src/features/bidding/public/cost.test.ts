import { expect, test } from "vitest";
import { costOf } from "./cost";

test.each([
  [5000, 10, 20, { fee: 500, feeVat: 100, total: 5600 }],
  [100.05, 10, 20, { fee: 10.01, feeVat: 2, total: 112.06 }],
  [1999.99, 14.28, 5.5, { fee: 285.6, feeVat: 15.71, total: 2301.3 }],
  [80, 0, 20, { fee: 0, feeVat: 0, total: 80 }],
])("%d € with a fee of %d percent, taxed at %d", (amount, buyerFeePercent, feeVatPercent, cost) => {
  const fees = { buyerFeePercent, feeVatPercent, lotVatPercent: 20 };
  expect(costOf(amount, { fees, vatRegime: "margin" })).toMatchObject({ ...cost, lotVat: 0 });
});

test("under the standard regime the bid includes its VAT, which adds nothing to the total", () => {
  const fees = { buyerFeePercent: 0, feeVatPercent: 20, lotVatPercent: 20 };
  expect(costOf(100.05, { fees, vatRegime: "standard" })).toMatchObject({ lotVat: 16.68, total: 100.05 });
});
