import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { parseWholeNumber } from "@/lib/parse-whole-number";
import { SelectField, TextField } from "@/ui/field";
import { checkFilled } from "@/ui/form/form-checks";
import { useForm } from "@/ui/form/use-form";
import styles from "../admin.module.css";

const UNITS = [
  [60, "adminSales::minutes"],
  [3600, "adminSales::hours"],
  [86_400, "adminSales::days"],
] as const;
const LONGEST_SECONDS = 30 * 86_400;

/** Asks for how long sales are to run, and for the reason that their pages will show. */
export function useDurationForm() {
  const { t } = useTranslation();
  const { culture } = useFormats();
  const secondsOf = ({ length, unit }: { length: string; unit: string }) =>
    (parseWholeNumber(length, culture) ?? 0) * Number(unit);
  const form = useForm({ length: "1", unit: "3600", reason: "" }, (values) => ({
    length:
      secondsOf(values) > 0 && secondsOf(values) <= LONGEST_SECONDS
        ? undefined
        : ("adminSales::badLength" as const),
    reason: checkFilled(values.reason),
  }));

  const fields = (
    <>
      <div className={styles.pair}>
        <TextField label={t("adminSales::length")} inputMode="numeric" {...form.field("length")} />
        <SelectField label={t("adminSales::unit")} {...form.field("unit")}>
          {UNITS.map(([seconds, label]) => (
            <option key={seconds} value={seconds}>
              {t(label)}
            </option>
          ))}
        </SelectField>
      </div>
      <TextField
        label={t("admin::reason")}
        hint={t("adminSales::publicReason")}
        maxLength={1000}
        autoComplete="off"
        {...form.field("reason")}
      />
    </>
  );

  return {
    fields,
    guard: form.onSubmit,
    order: () => ({ seconds: secondsOf(form.values), reason: form.values.reason }),
  };
}
