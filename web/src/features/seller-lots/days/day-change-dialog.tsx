import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Dialog } from "@/ui/dialog";
import { compareFields, type DescribeField } from "@/ui/form/describe-fields";
import formStyles from "@/ui/form/form.module.css";
import type { SaleDay } from "../api/models";
import shared from "../seller-lots.module.css";
import { useMarketFormats } from "../use-market-time";
import type { DayValues } from "./day-values";

/** The fields that a day passes on to its lots. */
const FOLLOWED: (keyof DayValues)[] = [
  "firstEndDate",
  "intervalSeconds",
  "requiresAuthorization",
  "requiredDocuments",
  "depositAmount",
];

interface Props {
  day: SaleDay;
  /** How many of its lots are unfinished. */
  lots: number;
  /** Null unless the day moves. */
  lastEnd: string | null;
  /** Whether its registration changes what its lots ask of bidders. */
  imposes: boolean;
  renumber: boolean;
  base: DayValues;
  values: DayValues;
  describe: DescribeField<DayValues>;
  onConfirm(): void;
  onClose(): void;
}

/** Says what a change of a day will do to its lots. */
export function DayChangeDialog(props: Props) {
  const { day, lots, lastEnd, imposes, renumber, base, values, describe, onConfirm, onClose } = props;
  const { t } = useTranslation();
  const { fullDate } = useMarketFormats();
  const verb = t(lastEnd ? "dayForm::move" : "dayForm::apply");
  const lines = [
    ...compareFields(FOLLOWED, describe, base, values),
    {
      label: t(day.frozenCount > 0 ? "dayForm::lastMovedEnd" : "saleDay::lastEnd"),
      first: fullDate(day.endDate),
      second: fullDate(lastEnd ?? day.endDate),
    },
  ].filter(({ first, second }) => first !== second);
  const follow = lastEnd !== null || imposes;

  return (
    <Dialog title={verb} onClose={onClose}>
      <dl className={shared.rows}>
        {lines.map(({ label, first, second }) => (
          <div key={label}>
            <dt className={shared.note}>{label}</dt>
            <dd>
              {first || "—"} → <strong>{second || "—"}</strong>
            </dd>
          </div>
        ))}
      </dl>
      {follow && <strong>{t("dayForm::following", { total: Math.max(0, lots - day.frozenCount) })}</strong>}
      {follow && day.frozenCount > 0 && (
        <Callout tone="warning">{t("dayForm::frozen", { total: day.frozenCount })}</Callout>
      )}
      {renumber && <p>{t("dayForm::renumberHint")}</p>}
      {lastEnd && Date.parse(lastEnd) < Date.parse(day.endDate) && <p>{t("dayForm::viewingsCalledOff")}</p>}
      <div className={formStyles.steering}>
        <Button variant="light" onClick={onClose}>
          {t("action::back")}
        </Button>
        <Button onClick={onConfirm}>{verb}</Button>
      </div>
    </Dialog>
  );
}
