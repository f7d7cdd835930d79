import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Card } from "@/ui/card";
import { BarList } from "@/ui/console/charts/bar-list";
import layout from "@/ui/console/console.module.css";
import type { DayReport } from "../api/day-report";

/** What has become of the lots that were offered. */
export function Outcome({ report }: { report: DayReport }) {
  const { t } = useTranslation();
  const { money, number } = useFormats();
  const { lots, sold, undecided, unsoldLots, openLots } = report;
  const bar = (label: string, value: number, amount?: number) => ({
    key: label,
    label,
    value,
    figure: number(value),
    note: amount ? money(amount) : undefined,
  });
  return (
    <Card title={t("dayReport::outcome")}>
      <BarList
        bars={[
          bar(t("dayReport::offered"), lots),
          bar(t("dayReport::sold"), sold.lots, sold.amount),
          ...(undecided.lots > 0 ? [bar(t("dayReport::undecided"), undecided.lots, undecided.amount)] : []),
          bar(t("dayReport::unsold"), unsoldLots),
          ...(openLots > 0 ? [bar(t("dayReport::open"), openLots)] : []),
        ]}
      />
      <p className={layout.note}>{t("dayReport::method")}</p>
    </Card>
  );
}
