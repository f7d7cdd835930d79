import type { Deposit, DepositStatus } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import type { CalloutTone } from "@/ui/callout";

interface DepositStep {
  tone: CalloutTone;
  label: MessageKey;
  /** Takes the hold's `date` of expiry, and the `refundable`, `credited` and `refunded` amounts. */
  text: MessageKey;
}

const STEPS: Record<DepositStatus, DepositStep> = {
  awaiting_transfer: { tone: "warning", label: "depositStep::awaited", text: "depositText::awaited" },
  abandoned: { tone: "neutral", label: "depositStep::abandoned", text: "depositText::abandoned" },
  held: { tone: "good", label: "depositStep::held", text: "depositText::received" },
  released: { tone: "neutral", label: "depositStep::released", text: "depositText::released" },
  capturing: { tone: "info", label: "depositStep::capturing", text: "depositText::captured" },
  capture_failed: {
    tone: "warning",
    label: "depositStep::captureFailed",
    text: "depositText::captureFailed",
  },
  captured: { tone: "info", label: "depositStep::captured", text: "depositText::captured" },
  credited: { tone: "good", label: "depositStep::captured", text: "depositText::credited" },
  kept: { tone: "bad", label: "depositStep::kept", text: "depositText::kept" },
  refund_due: { tone: "info", label: "depositStep::refundDue", text: "depositText::refundDue" },
  refunded: { tone: "neutral", label: "depositStep::refunded", text: "depositText::refunded" },
};

export function depositStep(
  { status, method, expirationDate, refunded }: Deposit,
  nowMs: number,
): DepositStep {
  if (status === "credited" && refunded > 0) return { ...STEPS[status], text: "depositText::creditedInPart" };
  if (status === "refund_due" && method === "card")
    return { ...STEPS[status], text: "depositText::cardRefund" };
  if (status !== "held" || !expirationDate) return STEPS[status];
  return Date.parse(expirationDate) > nowMs
    ? { ...STEPS.held, text: "depositText::hold" }
    : { tone: "warning", label: "depositStep::lapsed", text: "depositText::lapsed" };
}
