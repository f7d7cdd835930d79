import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import layout from "@/ui/console/console.module.css";
import { Failure } from "@/ui/console/failure";
import { SelectField, TextField } from "@/ui/field";
import type { FieldOf } from "@/ui/form/use-form";
import { useSaleDays } from "../api/sale-days";
import { checkDay, type DayValues, dayBody, dayValues } from "../days/day-values";
import { useDayContext } from "../days/use-day-context";
import { useMinuteMs } from "../use-market-time";
import { useMoment } from "./use-moment";

const NEW_DAY = "new";

/** `day` is "new", a day's id, or empty for none. */
type DayChoice = DayValues & { day: string };

export function useDayChoice() {
  const context = useDayContext();
  const nowMs = useMinuteMs();
  const blank: DayChoice = { ...dayValues(undefined, context), day: NEW_DAY };
  return {
    blank,
    check: (values: DayChoice) => (values.day === NEW_DAY ? checkDay(values, blank, context, nowMs) : {}),
    targetOf: (values: DayChoice): Schemas["DayTarget"] =>
      values.day === NEW_DAY ? { newDay: dayBody(values, context) } : { saleDayId: Number(values.day) },
  };
}

interface Props {
  form: { values: DayChoice; field: FieldOf<DayChoice> };
  optional?: boolean;
}

/** Chooses a day that has yet to end, or describes a new one. */
export function DayChoiceFields({ form: { values, field }, optional = false }: Props) {
  const { t } = useTranslation();
  const { shortDateTime } = useFormats();
  const { data: days = [], error } = useSaleDays();
  const nowMs = useMinuteMs();
  const moment = useMoment();
  return (
    <>
      <SelectField label={t("lotTable::day")} {...field("day")}>
        <option value={NEW_DAY}>{t("lotAction::newDay")}</option>
        {optional && <option value="">{t("lotTable::noDay")}</option>}
        {days
          .filter(({ endDate }) => Date.parse(endDate) > nowMs)
          .map(({ id, title, firstEndDate }) => (
            <option key={id} value={id}>
              {title} · {shortDateTime(firstEndDate)}
            </option>
          ))}
      </SelectField>
      <Failure error={error} />
      {values.day === NEW_DAY && (
        <>
          <TextField label={t("saleDay::title")} maxLength={100} autoComplete="off" {...field("title")} />
          <TextField label={t("saleDay::firstEnd")} {...moment.input} {...field("firstEndDate")} />
          <TextField
            label={t("saleDay::interval")}
            inputMode="numeric"
            suffix="s"
            {...field("intervalSeconds")}
          />
        </>
      )}
      {values.day && <p className={layout.note}>{t("lotAction::dayOrder")}</p>}
    </>
  );
}
