import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import layout from "@/ui/console/console.module.css";
import { FilterTabs } from "@/ui/console/filter-tabs";
import { AWARD_STATUSES } from "@/ui/console/status-badges";
import styles from "../desk.module.css";

const OTHERS = [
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
  const tab = (status: Schemas["AwardStatus"], count?: number) => ({
    value: status,
    label: t(AWARD_STATUSES[status].label),
    count,
  });
  const other = (text: string) => OTHERS.find((status) => status === text);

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
        ]}
      />
      <select
        className={styles.select}
        aria-label={t("desk::status")}
        value={other(value) ?? ""}
        onChange={({ target }) => onChange(other(target.value) ?? "all")}
      >
        <option value="">{t("deskSales::otherStatus")}</option>
        {OTHERS.map((status) => (
          <option key={status} value={status}>
            {t(AWARD_STATUSES[status].label)}
          </option>
        ))}
      </select>
    </div>
  );
}
