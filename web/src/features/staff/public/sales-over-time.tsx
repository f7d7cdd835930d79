import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Card } from "@/ui/card";
import { ColumnChart } from "@/ui/console/charts/column-chart";
import layout from "@/ui/console/console.module.css";
import { sumEuros } from "@/ui/console/table/query-rows";
import { useUrlFilter } from "@/ui/console/use-url-filter";
import { Pending } from "@/ui/pending";
import { SegmentedControl } from "@/ui/segmented-control";
import { type SalesPoint, STEPS, type Step, useSalesOverTime } from "../api/sales-over-time";
import styles from "./sales-over-time.module.css";

const WORDS = {
  day: { choice: "salesChart::days", header: "salesChart::day" },
  week: { choice: "salesChart::weeks", header: "salesChart::week" },
  month: { choice: "salesChart::months", header: "salesChart::month" },
} as const;

/** A seller's sales, or everyone's with the marketplace's fees on them. */
export function SalesOverTime({ of }: { of: "seller" | "admin" }) {
  const { t } = useTranslation();
  const [step, setStep] = useUrlFilter("pas", STEPS);
  const query = useSalesOverTime(of, step);
  const points = query.data;
  return (
    <Card className={styles.card} title={t("salesChart::title")}>
      <SegmentedControl
        label={t("books::period")}
        options={(["day", "week", "month"] as const).map((value) => ({
          value,
          label: t(WORDS[value].choice),
        }))}
        value={step}
        onChange={setStep}
      />
      <div className={styles.body}>
        {!points && <Pending query={query} height="19rem" />}
        {points?.every(({ lots }) => lots === 0) && <p className={layout.note}>{t("salesChart::none")}</p>}
        {points?.some(({ lots }) => lots > 0) && <Sales {...{ points, step }} hasFees={of === "admin"} />}
      </div>
    </Card>
  );
}

function Sales({ points, step, hasFees }: { points: SalesPoint[]; step: Step; hasFees: boolean }) {
  const { t } = useTranslation();
  const { culture, money, number } = useFormats();
  const dates = (options: Intl.DateTimeFormatOptions) => {
    const format = new Intl.DateTimeFormat(culture, { ...options, timeZone: "UTC" });
    return ({ start }: SalesPoint) => format.format(new Date(start));
  };
  const day = step === "month" ? undefined : "numeric";
  const shortDate = dates({ day, month: "short" });
  const longDate = dates({ day, month: "long", year: "numeric" });
  const compact = new Intl.NumberFormat(culture, {
    style: "currency",
    currency: "EUR",
    notation: "compact",
    maximumSignificantDigits: 3,
  });
  const measures = [
    { name: "amount", label: t("dayReport::total"), format: money } as const,
    { name: "lots", label: t("dayReport::sold"), format: number } as const,
    ...(hasFees ? [{ name: "fees", label: t("salesChart::fees"), format: money } as const] : []),
  ];
  const best = points.reduce((best, point) => (point.amount > best.amount ? point : best));
  const nameOf = (point: SalesPoint) =>
    step === "week" ? t("salesChart::weekOf", { date: longDate(point) }) : longDate(point);

  return (
    <>
      <dl className={styles.totals}>
        {measures.map(({ name, label, format }) => (
          <div key={name}>
            <dt>{label}</dt>
            <dd>{format(sumEuros(points.map((point) => point[name])))}</dd>
          </div>
        ))}
      </dl>
      <ColumnChart
        description={t("salesChart::description", { period: nameOf(best), amount: money(best.amount) })}
        formatMark={compact.format}
        columns={points.map((point) => ({
          key: point.start,
          label: shortDate(point),
          value: point.amount,
          title: `${nameOf(point)} · ${money(point.amount)}`,
        }))}
      />
      <details className={styles.figures}>
        <summary>{t("salesChart::figures")}</summary>
        <table aria-label={t("salesChart::title")}>
          <thead>
            <tr>
              <th scope="col">{t(WORDS[step].header)}</th>
              {measures.map(({ name, label }) => (
                <th key={name} scope="col">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {points
              .filter(({ lots }) => lots > 0)
              .toReversed()
              .map((point) => (
                <tr key={point.start}>
                  <th scope="row">{longDate(point)}</th>
                  {measures.map(({ name, format }) => (
                    <td key={name}>{format(point[name])}</td>
                  ))}
                </tr>
              ))}
          </tbody>
        </table>
      </details>
    </>
  );
}
