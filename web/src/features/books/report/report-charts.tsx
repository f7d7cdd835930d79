import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths } from "@/lib/paths";
import { Card } from "@/ui/card";
import { BarList } from "@/ui/console/charts/bar-list";
import type { DayReport } from "../api/day-report";
import styles from "./report.module.css";
import { shareOf } from "./share";

export function ByCategory({ report }: { report: DayReport }) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const bars = report.byCategory.map(({ name, lots, sold }) => ({
    key: name,
    label: name,
    value: sold.amount,
    figure: money(sold.amount),
    note: t("dayReport::soldOf", { sold: sold.lots, lots }),
  }));
  return (
    <Card title={t("dayReport::byCategory")} className={styles.whole}>
      <BarList bars={bars} />
    </Card>
  );
}

export function ByGain({ report: { byGain, sold } }: { report: DayReport }) {
  const { t } = useTranslation();
  const { number, percent } = useFormats();
  function bandOf(from: number, to: number | null) {
    if (to === null) return t("dayReport::gainAbove", { from: percent(from) });
    if (to === 0) return t("dayReport::noGain");
    return t("dayReport::gainBetween", { from: percent(from), to: percent(to) });
  }
  const bars = byGain.map(({ upToPercent, lots }, index) => ({
    key: String(upToPercent),
    label: bandOf(byGain[index - 1]?.upToPercent ?? 0, upToPercent),
    value: lots,
    figure: number(lots),
    note: percent(shareOf(lots, sold.lots)),
  }));
  return (
    <Card title={t("dayReport::byGain")}>
      <BarList bars={bars} />
    </Card>
  );
}

export function BestLots({ report }: { report: DayReport }) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const bars = report.bestLots.map(({ productId, name, openingPrice, price }) => ({
    key: productId,
    label: (
      <Link className={styles.lot} to={paths.product(productId)}>
        {name}
      </Link>
    ),
    value: price,
    figure: money(price),
    note: t("dayReport::openedAt", { amount: money(openingPrice) }),
  }));
  return (
    <Card title={t("dayReport::bestLots")} className={styles.whole}>
      <BarList bars={bars} />
    </Card>
  );
}
