import type { Schemas } from "@/lib/api/models";
import type { StatusLook } from "@/ui/console/status-badges";

const LOOKS: Record<Schemas["DepositStatus"], StatusLook> = {
  awaiting_transfer: { label: "deskDeposits::awaitingTransfer", tone: "warning" },
  abandoned: { label: "deskDeposits::abandoned", tone: "neutral" },
  held: { label: "deskDeposits::held", tone: "good" },
  released: { label: "deskDeposits::released", tone: "neutral" },
  capturing: { label: "deskDeposits::capturing", tone: "info" },
  capture_failed: { label: "deskDeposits::captureFailed", tone: "bad" },
  captured: { label: "deskDeposits::captured", tone: "good" },
  credited: { label: "deskDeposits::credited", tone: "neutral" },
  kept: { label: "deskDeposits::kept", tone: "dark" },
  refund_due: { label: "deskDeposits::refundDue", tone: "warning" },
  refunded: { label: "deskDeposits::refunded", tone: "neutral" },
};

export function depositLook({ status, method, hasLapsed }: Schemas["DepositView"]): StatusLook {
  if (hasLapsed) return { label: "depositStep::lapsed", tone: "warning" };
  // A card's refund is under way by itself, and must not read as a task.
  if (status === "refund_due" && method === "card") return { label: "deskDeposits::refunding", tone: "info" };
  return LOOKS[status];
}
