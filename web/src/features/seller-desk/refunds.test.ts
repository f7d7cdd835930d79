import { expect, test } from "vitest";
import { refundsOf } from "./refunds";

const cost = { total: 1180.3 };

test("the seller sends back a payment and a deposit that came by transfer", () => {
  const deposit = { method: "transfer", status: "credited", refundable: 0 } as const;
  expect(refundsOf({ cost, paidBy: "transfer", depositCredit: 200.1, deposit })).toEqual({
    paymentByTransfer: 980.2,
    depositByTransfer: 200.1,
    paymentToCard: false,
    depositToCard: false,
  });
});

test("cards are refunded without him", () => {
  const deposit = { method: "card", status: "credited", refundable: 0 } as const;
  expect(refundsOf({ cost, paidBy: "card", depositCredit: 200, deposit })).toEqual({
    paymentByTransfer: 0,
    depositByTransfer: 0,
    paymentToCard: true,
    depositToCard: true,
  });
});

test.each([
  ["captured", 500],
  ["abandoned", 0],
] as const)("a deposit that is %s gives back %d", (status, due) => {
  const deposit = { method: "transfer", status, refundable: 500 } as const;
  expect(refundsOf({ cost, paidBy: null, depositCredit: 0, deposit })).toMatchObject({
    paymentByTransfer: 0,
    depositByTransfer: due,
  });
});
