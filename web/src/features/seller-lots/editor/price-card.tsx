import { useTranslation } from "react-i18next";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { Checkbox } from "@/ui/checkbox";
import { SelectField, TextField } from "@/ui/field";
import type { EditableLot } from "../api/models";
import shared from "../seller-lots.module.css";
import { AMOUNT, MOMENT } from "./input-kinds";
import { LotDayNotice } from "./lot-day-notice";
import { PairList } from "./pair-list";
import { PriceGuide } from "./price-guide";
import type { LotFormState } from "./use-lot-form";

interface Props {
  form: LotFormState;
  lot: EditableLot | undefined;
  timeZone: string;
  isFrozen: boolean;
}

export function PriceCard({ form, lot, timeZone, isFrozen }: Props) {
  const { t } = useTranslation();
  const { stepMode, bidSteps } = form.values;
  return (
    <Card title={t("lotForm::price")}>
      {isFrozen && <Callout tone="info">{t("console::termsFrozen")}</Callout>}
      {!isFrozen && <PriceGuide values={form.values} productId={lot?.productId} />}
      {lot && <LotDayNotice lot={lot} />}
      <fieldset disabled={isFrozen} className={shared.stack}>
        <div className={shared.fields}>
          <TextField {...form.field("startPrice")} {...AMOUNT} hint={t("lotHint::startPrice")} required />
          <SelectField
            label={t("lotField::steps")}
            hint={t("lotHint::steps")}
            value={stepMode}
            onChange={({ target }) => form.set({ stepMode: target.value })}
          >
            <option value="default">{t("lotField::defaultSteps")}</option>
            <option value="single">{t("lotField::singleStep")}</option>
            <option value="ladder">{t("lotField::ladder")}</option>
          </SelectField>
          {stepMode === "single" && <TextField {...form.field("bidStep")} {...AMOUNT} required />}
        </div>
        {stepMode === "ladder" && (
          <PairList
            legend={t("lotField::ladder")}
            hint={t("lotHint::ladder")}
            labels={[t("lotField::rungFrom"), t("lotField::step")]}
            pairs={bidSteps}
            most={50}
            inputMode="decimal"
            error={form.error("bidSteps")}
            onChange={(bidSteps) => form.set({ bidSteps })}
          />
        )}
        <div className={shared.fields}>
          <div className={shared.stack}>
            <TextField {...form.field("reservePrice")} {...AMOUNT} hint={t("lotHint::reserve")} />
            {form.values.reservePrice && (
              <Checkbox {...form.flag("showReserve")} hint={t("lotHint::showReserve")} />
            )}
          </div>
          <TextField
            {...form.field("slidingSeconds")}
            inputMode="numeric"
            suffix="s"
            hint={t("lotHint::sliding")}
          />
          <TextField {...form.field("startDate")} {...MOMENT} hint={t("lotHint::start")} />
          <TextField
            {...form.field("endDate")}
            {...MOMENT}
            hint={t("lotHint::zone", { zone: timeZone })}
            required
          />
        </div>
      </fieldset>
    </Card>
  );
}
