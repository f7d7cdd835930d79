import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { SelectField, TextField } from "@/ui/field";
import formStyles from "@/ui/form/form.module.css";
import type { FieldOf } from "@/ui/form/use-form";
import { isPercent, PRICE_MODES, type PriceValues, reserveRuleOf } from "./price-rule";

const ROUNDINGS = [10, 50, 100, 500];

interface Props {
  form: { values: PriceValues; field: FieldOf<PriceValues> };
  /** Names the price that the rule gives. */
  label: string;
  hint?: string;
  withReserve?: boolean;
}

export function PriceFields({ form: { values, field }, label, hint, withReserve = false }: Props) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const isSet = values.mode === "set";
  return (
    <div className={formStyles.pair}>
      <SelectField label={label} {...field("mode")}>
        {Object.entries(PRICE_MODES).map(([mode, words]) => (
          <option key={mode} value={mode}>
            {t(words)}
          </option>
        ))}
      </SelectField>
      <TextField
        label={t(isPercent(values.mode) ? "lotAction::percent" : "admin::amount")}
        hint={hint}
        suffix={isPercent(values.mode) ? "%" : "€"}
        inputMode="decimal"
        autoComplete="off"
        {...field("amount")}
      />
      {!isSet && (
        <SelectField label={t("lotAction::roundTo")} {...field("roundTo")}>
          <option value="">{money(isPercent(values.mode) ? 1 : 0.01)}</option>
          {ROUNDINGS.map((euros) => (
            <option key={euros} value={euros}>
              {money(euros)}
            </option>
          ))}
        </SelectField>
      )}
      {withReserve && (
        <SelectField label={t("lotField::reserve")} {...field("reserve")} value={reserveRuleOf(values)}>
          {!isSet && <option value="follow">{t("lotAction::reserveFollows")}</option>}
          <option value="keep">{t("lotAction::reserveKept")}</option>
          <option value="remove">{t("lotAction::reserveRemoved")}</option>
        </SelectField>
      )}
    </div>
  );
}
