import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";

type Step = Schemas["DepositStep"];

export const STEPS: Record<Step, { label: MessageKey; text: MessageKey }> = {
  received: { label: "deskDeposits::received", text: "deskDeposits::receivedText" },
  returned: { label: "deskDeposits::returned", text: "deskDeposits::returnedText" },
  refund: { label: "deskDeposits::refund", text: "deskDeposits::refundText" },
};

/** The money that the step moves. */
export const amountOfStep = (deposit: Schemas["DepositView"], step: Step): number =>
  step === "received" ? deposit.amount : deposit.refundable;
