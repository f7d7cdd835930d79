import { expect, test } from "vitest";
import { refundsOf } from "./refunds";

test("the seller sends back a payment and a deposit that came by transfer", () => {
  const deposit = { method: "transfer", status: "credited", refundable: 0 } as const;
  expect(
    refundsOf({ purchase: { amountPaid: 980.2, depositCredit: 200.1, deposit }, paidByTransfer: 980.2 }),
  ).toEqual({
    paymentByTransfer: 980.2,
    depositByTransfer: 200.1,
    paymentToCard: false,
    depositToCard: false,
  });
});

test("cards are refunded without him", () => {
  const deposit = { method: "card", status: "credited", refundable: 0 } as const;
  expect(
    refundsOf({ purchase: { amountPaid: 980.3, depositCredit: 200, deposit }, paidByTransfer: 0 }),
  ).toEqual({
    paymentByTransfer: 0,
    depositByTransfer: 0,
    paymentToCard: true,
    depositToCard: true,
  });
});

test("a lot that was paid in both ways goes back in both", () => {
  const purchase = { amountPaid: 1000, depositCredit: 0, deposit: null };
  expect(refundsOf({ purchase, paidByTransfer: 300 })).toMatchObject({
    paymentByTransfer: 300,
    paymentToCard: true,
  });
});

test.each([
  ["captured", 500],
  ["abandoned", 0],
] as const)("a deposit that is %s gives back %d", (status, due) => {
  const deposit = { method: "transfer", status, refundable: 500 } as const;
  expect(
    refundsOf({ purchase: { amountPaid: 0, depositCredit: 0, deposit }, paidByTransfer: 0 }),
  ).toMatchObject({
    paymentByTransfer: 0,
    depositByTransfer: due,
  });
});
