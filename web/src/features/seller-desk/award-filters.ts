import type { TFunction } from "i18next";
import type { Schemas } from "@/lib/api/models";
import { AWARD_STATUSES } from "@/ui/console/status-badges";
import type { Filter } from "@/ui/console/table/table-toolbar";

const USUAL = ["awaiting_seller", "awaiting_payment", "paid"] as const;
const OTHERS = [
  "returning",
  "to_refund",
  "collected",
  "accepted",
  "preparing",
  "offered",
  "declined",
  "refused",
  "defaulted",
  "cancelled",
] as const;
export const AWARD_FILTERS = ["all", ...USUAL, ...OTHERS] as const;
type Status = Exclude<(typeof AWARD_FILTERS)[number], "all">;

/** The statuses that wait for the seller have a tab each, and all of them are in the select. */
export function awardFilters(t: TFunction, tasks?: Schemas["MoneyTasks"]): { tabs: Filter; select: Filter } {
  const counts: Partial<Record<Status, number>> = {
    awaiting_seller: tasks?.offersToDecide,
    awaiting_payment: tasks?.paymentsAwaited,
    paid: tasks?.pickUpsAwaited,
    returning: tasks?.returnsAwaited,
    to_refund: tasks?.refundsToSend,
  };
  const optionOf = (value: Status) => ({
    value,
    label: t(value === "to_refund" ? "deskSales::toRefund" : AWARD_STATUSES[value].label),
    count: counts[value],
  });
  // Withdrawals are rare, so theirs have a tab only while something waits.
  const tabs = [...USUAL, ...OTHERS.filter((status) => counts[status])].map(optionOf);
  return {
    tabs: {
      param: "statut",
      label: t("desk::filter"),
      options: [{ value: "all", label: t("desk::all") }, ...tabs],
    },
    select: { param: "statut", label: t("desk::status"), options: [...USUAL, ...OTHERS].map(optionOf) },
  };
}
