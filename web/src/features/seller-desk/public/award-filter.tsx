import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import layout from "@/ui/console/console.module.css";
import { FilterTabs } from "@/ui/console/filter-tabs";
import { AWARD_STATUSES } from "@/ui/console/status-badges";
import styles from "../desk.module.css";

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
export const AWARD_FILTERS = ["all", "awaiting_seller", "awaiting_payment", "paid", ...OTHERS] as const;
type Filter = (typeof AWARD_FILTERS)[number];

interface Props {
  value: Filter;
  onChange(value: Filter): void;
  counts?: Schemas["MoneyTasks"];
}

/** The statuses that wait for the seller have a button each, and the others share a list. */
export function AwardFilter({ value, onChange, counts }: Props) {
  const { t } = useTranslation();
  const labelOf = (filter: Exclude<Filter, "all">) =>
    t(filter === "to_refund" ? "deskSales::toRefund" : AWARD_STATUSES[filter].label);
  const tab = (filter: Exclude<Filter, "all">, count?: number) => ({
    value: filter,
    label: labelOf(filter),
    count,
  });
  // Withdrawals are rare, so these have a button only while something waits.
  const rare = [tab("returning", counts?.returnsAwaited), tab("to_refund", counts?.refundsToSend)].filter(
    ({ count }) => count,
  );
  const others = OTHERS.filter((filter) => !rare.some((each) => each.value === filter));
  const other = (text: string) => others.find((filter) => filter === text);

  return (
    <div className={layout.row}>
      <FilterTabs<Filter>
        label={t("desk::filter")}
        value={value}
        onChange={onChange}
        options={[
          { value: "all", label: t("desk::all") },
          tab("awaiting_seller", counts?.offersToDecide),
          tab("awaiting_payment", counts?.paymentsAwaited),
          tab("paid", counts?.pickUpsAwaited),
          ...rare,
        ]}
      />
      <select
        className={styles.select}
        aria-label={t("desk::status")}
        value={other(value) ?? ""}
        onChange={({ target }) => onChange(other(target.value) ?? "all")}
      >
        <option value="">{t("deskSales::otherStatus")}</option>
        {others.map((status) => (
          <option key={status} value={status}>
            {labelOf(status)}
          </option>
        ))}
      </select>
    </div>
  );
}
