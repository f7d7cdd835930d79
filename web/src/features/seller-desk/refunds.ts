import type { Schemas } from "@/lib/api/models";

interface Paid extends Pick<Schemas["Purchase"], "paidBy" | "depositCredit"> {
  cost: { total: number };
  deposit: Pick<Schemas["DepositView"], "method" | "status" | "refundable"> | null;
}

const AT_STAKE: Schemas["DepositStatus"][] = [
  "held",
  "capturing",
  "captured",
  "credited",
  "refund_due",
  "refunded",
];

const toTheCent = (euros: number) => Math.round(euros * 100) / 100;

/** What goes back to the buyer if the sale is called off. The seller sends back what came by transfer. */
export function refundsOf({ paidBy, cost, deposit, depositCredit }: Paid) {
  const depositLeft =
    deposit && AT_STAKE.includes(deposit.status) ? toTheCent(depositCredit + deposit.refundable) : 0;
  return {
    paymentByTransfer: paidBy === "transfer" ? toTheCent(cost.total - depositCredit) : 0,
    depositByTransfer: deposit?.method === "transfer" ? depositLeft : 0,
    paymentToCard: paidBy === "card",
    depositToCard: deposit?.method === "card" && depositLeft > 0,
  };
}
