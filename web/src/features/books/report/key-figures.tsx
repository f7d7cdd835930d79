import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { sellerPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { sumEuros } from "@/ui/console/table/query-rows";
import type { DayReport } from "../api/day-report";
import styles from "./report.module.css";
import { shareOf } from "./share";

export function KeyFigures({ report }: { report: DayReport }) {
  const { t } = useTranslation();
  const { money, number, percent } = useFormats();
  const { sold, lots, openingTotal, unpaid, uncollected } = report;
  const gain = sumEuros([sold.amount, -openingTotal]);
  const sign = gain < 0 ? "−" : "+";
  // Nothing is invoiced before the last lot has closed.
  const unpaidStatus = report.openLots > 0 ? "preparing" : "awaiting_payment";
  const listOf = (status: string, count: number) =>
    count > 0 ? `${sellerPaths.sales}?statut=${status}&journee=${report.saleDay.id}` : undefined;

  return (
    <dl className={styles.figures}>
      <Figure
        label={t("dayReport::total")}
        value={money(sold.amount)}
        note={t("dayReport::buyers", { total: report.buyers })}
      />
      <Figure
        label={t("dayReport::shareSold")}
        value={percent(shareOf(sold.lots, lots))}
        note={t("dayReport::soldOf", { sold: sold.lots, lots })}
      />
      <Figure
        label={t("dayReport::gain")}
        value={sign + percent(shareOf(Math.abs(gain), openingTotal))}
        note={t("dayReport::gainOver", { gain: sign + money(Math.abs(gain)), opening: money(openingTotal) })}
      />
      <Figure
        label={t("dayReport::bidders")}
        value={number(report.bidders)}
        note={t("dayReport::bids", { total: report.bids })}
      />
      <Figure
        label={t("dayReport::unpaid")}
        value={number(unpaid.lots)}
        note={t("dayReport::owed", { amount: money(unpaid.amount) })}
        to={listOf(unpaidStatus, unpaid.lots)}
      />
      <Figure
        label={t("dayReport::uncollected")}
        value={number(uncollected.lots)}
        note={t("dayReport::worth", { amount: money(uncollected.amount) })}
        to={listOf("paid", uncollected.lots)}
      />
    </dl>
  );
}

function Figure({ label, value, note, to }: { label: string; value: string; note: string; to?: string }) {
  return (
    <div>
      <dt>{to ? <Link to={to}>{label}</Link> : label}</dt>
      <dd>
        <strong>{value}</strong> {note}
      </dd>
    </div>
  );
}
