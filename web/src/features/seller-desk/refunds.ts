import type { Schemas } from "@/lib/api/models";

interface Paid extends Pick<Schemas["Purchase"], "amountPaid" | "depositCredit"> {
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
export function refundsOf({ purchase, paidByTransfer }: { purchase: Paid; paidByTransfer: number }) {
  const { amountPaid, deposit, depositCredit } = purchase;
  const depositLeft =
    deposit && AT_STAKE.includes(deposit.status) ? toTheCent(depositCredit + deposit.refundable) : 0;
  return {
    paymentByTransfer: paidByTransfer,
    depositByTransfer: deposit?.method === "transfer" ? depositLeft : 0,
    paymentToCard: amountPaid > paidByTransfer,
    depositToCard: deposit?.method === "card" && depositLeft > 0,
  };
}
