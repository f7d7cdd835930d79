import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { parseWholeNumber } from "@/lib/parse-whole-number";
import { Checkbox } from "@/ui/checkbox";
import { SelectField, TextField } from "@/ui/field";
import formStyles from "@/ui/form/form.module.css";
import { useForm } from "@/ui/form/use-form";
import type { LotAction } from "../api/lot-actions";
import { ActionDialog, type ActionFrame } from "../public/action-dialog";
import { PriceFields } from "./price-fields";
import { BLANK_PRICES, priceProblem, priceRuleOf } from "./price-rule";

const MOST_HOURS = 90 * 24;
const BLANK = { ...BLANK_PRICES, length: "3", unitHours: "24" };

export function AfterSaleDialog({ frame }: { frame: ActionFrame<LotAction> }) {
  const { t } = useTranslation();
  const { culture } = useFormats();
  const [canBuyNow, setCanBuyNow] = useState(false);
  const [isMandateAmended, setMandateAmended] = useState(false);
  const hoursOf = ({ length, unitHours }: typeof BLANK) =>
    (parseWholeNumber(length, culture) ?? 0) * Number(unitHours);
  const form = useForm(BLANK, (values) => ({
    length:
      hoursOf(values) > 0 && hoursOf(values) <= MOST_HOURS ? undefined : ("lotAction::badLength" as const),
    amount: canBuyNow ? priceProblem(values, culture) : undefined,
  }));

  function action(): LotAction {
    const buyNow = canBuyNow ? (priceRuleOf(form.values, culture) ?? { add: 0 }) : undefined;
    return { offerAfterSale: { hours: hoursOf(form.values), buyNow, isMandateAmended } };
  }

  return (
    <ActionDialog frame={frame} guard={form.onSubmit} action={action}>
      <div className={formStyles.pair}>
        <TextField label={t("adminSales::length")} inputMode="numeric" {...form.field("length")} />
        <SelectField label={t("adminSales::unit")} {...form.field("unitHours")}>
          <option value="1">{t("adminSales::hours")}</option>
          <option value="24">{t("adminSales::days")}</option>
        </SelectField>
      </div>
      <Checkbox
        label={t("lotAction::allowBuyNow")}
        checked={canBuyNow}
        onChange={({ target }) => setCanBuyNow(target.checked)}
      />
      {canBuyNow && (
        <PriceFields form={form} label={t("lotAction::fromStartPrice")} hint={t("lotAction::samePrice")} />
      )}
      <Checkbox
        label={t("lotAction::mandateAmended")}
        hint={t("lotAction::mandateHint")}
        checked={isMandateAmended}
        onChange={({ target }) => setMandateAmended(target.checked)}
      />
    </ActionDialog>
  );
}
