import { expect, test } from "vitest";
import type { Deposit } from "@/lib/api/models";
import { depositStep } from "./deposit-steps";

const EXPIRY = "2030-01-08T00:00:00.000Z";
const HOLD: Deposit = {
  id: 1,
  productId: 1,
  amount: 300,
  credited: 0,
  refunded: 0,
  refundable: 300,
  hasLapsed: false,
  reference: "CAUTION 1 LOT 1",
  date: "2030-01-01T00:00:00.000Z",
  method: "card",
  status: "held",
  expirationDate: EXPIRY,
};

test("a hold lapses at its date, though its status does not change", () => {
  expect(depositStep(HOLD, Date.parse(EXPIRY) - 1).text).toBe("depositText::hold");
  expect(depositStep(HOLD, Date.parse(EXPIRY)).text).toBe("depositText::lapsed");
});

test("a transfer never lapses", () => {
  expect(depositStep({ ...HOLD, method: "transfer", expirationDate: null }, Infinity).text).toBe(
    "depositText::received",
  );
});

test("a deposit that paid an invoice and whose excess came back is not shown as refunded", () => {
  expect(depositStep({ ...HOLD, status: "credited", credited: 112, refunded: 188 }, 0)).toMatchObject({
    label: "depositStep::captured",
    text: "depositText::creditedInPart",
  });
});
