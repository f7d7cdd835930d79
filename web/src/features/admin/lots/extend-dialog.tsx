import { useTranslation } from "react-i18next";
import { parseInteger } from "@/lib/parse-integer";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { SelectField, TextField } from "@/ui/field";
import { checkFilled } from "@/ui/form/form-checks";
import { useForm } from "@/ui/form/use-form";
import styles from "../admin.module.css";
import { extendSales } from "../api/sales";

const UNITS = [
  [60, "adminSales::minutes"],
  [3600, "adminSales::hours"],
  [86_400, "adminSales::days"],
] as const;
const LONGEST_SECONDS = 30 * 86_400;

export type Extension = Awaited<ReturnType<typeof extendSales>>;

interface Props {
  /** All the running sales if left out. */
  productIds?: number[];
  onDone(result: Extension): void;
  onClose(): void;
}

const secondsOf = ({ length, unit }: { length: string; unit: string }) =>
  parseInteger(length.trim()) * Number(unit);

export function ExtendDialog({ productIds, onDone, onClose }: Props) {
  const { t } = useTranslation();
  const form = useForm({ length: "1", unit: "3600", reason: "" }, (values) => ({
    length:
      secondsOf(values) > 0 && secondsOf(values) <= LONGEST_SECONDS
        ? undefined
        : ("adminSales::badLength" as const),
    reason: checkFilled(values.reason),
  }));
  const extend = async () =>
    onDone(await extendSales({ productIds, seconds: secondsOf(form.values), reason: form.values.reason }));

  return (
    <ConfirmDialog
      title={t("adminSales::extendTitle")}
      confirm={t("adminSales::extend")}
      guard={form.onSubmit}
      action={extend}
      onClose={onClose}
    >
      <strong>
        {productIds ? t("admin::lotCount", { number: productIds.length }) : t("adminSales::everySale")}
      </strong>
      <p>{t("adminSales::extendText")}</p>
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
      <TextField label={t("admin::reason")} maxLength={1000} autoComplete="off" {...form.field("reason")} />
    </ConfirmDialog>
  );
}
