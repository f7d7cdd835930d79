import { useTranslation } from "react-i18next";
import { VatNumberNotice } from "@/features/staff/public/identity-notice";
import { Card } from "@/ui/card";
import { Checkbox } from "@/ui/checkbox";
import { SelectField, TextField } from "@/ui/field";
import { CHOICE_LABELS, DOCUMENTS } from "../field-labels";
import shared from "../seller-lots.module.css";
import { useCitesDecision } from "../use-cites-decision";
import styles from "./editor.module.css";
import { AMOUNT } from "./input-kinds";
import type { LotFormState } from "./use-lot-form";

interface Props {
  form: LotFormState;
  isProperty: boolean;
  isPublished: boolean;
  isFrozen: boolean;
}

export function ConditionsCard({ form, isProperty, isPublished, isFrozen }: Props) {
  const { t } = useTranslation();
  const { requiredDocuments, requireProductAuthorization, awardMode } = form.values;
  const citesDecision = useCitesDecision(form.values.decision);
  const options = (name: keyof typeof CHOICE_LABELS) =>
    Object.entries(CHOICE_LABELS[name]).map(([value, label]) => (
      <option key={value} value={value}>
        {t(label)}
      </option>
    ));
  const toggle = (id: number, checked: boolean) =>
    form.set({
      requiredDocuments: checked
        ? [...requiredDocuments, id].sort()
        : requiredDocuments.filter((other) => other !== id),
    });

  return (
    <Card title={t("lotForm::conditions")}>
      <fieldset disabled={isFrozen} className={shared.stack}>
        <Checkbox {...form.flag("isPrivate")} hint={t("lotHint::private")} disabled={isPublished} />
        <Checkbox {...form.flag("professionalsOnly")} hint={t("lotHint::pros")} />
        <Checkbox {...form.flag("requireProductAuthorization")} hint={t("lotHint::authorization")} />
        {requireProductAuthorization && (
          <fieldset className={styles.documents}>
            <legend>{t("lotField::documents")}</legend>
            {DOCUMENTS.map(([id, label]) => (
              <Checkbox
                key={id}
                label={t(label)}
                checked={requiredDocuments.includes(id)}
                onChange={({ target }) => toggle(id, target.checked)}
              />
            ))}
          </fieldset>
        )}
        <div className={shared.fields}>
          <TextField {...form.field("bankGuaranteeAmount")} {...AMOUNT} hint={t("lotHint::deposit")} />
          <SelectField {...form.field("vatRegime")} hint={t("lotHint::vat")}>
            {options("vatRegime")}
          </SelectField>
          <SelectField
            {...form.field("awardMode")}
            value={awardMode || (isProperty ? "seller" : "automatic")}
            hint={t("lotHint::award")}
          >
            {options("awardMode")}
          </SelectField>
          <SelectField {...form.field("legalMode")} hint={t("lotHint::legal")}>
            {options("legalMode")}
          </SelectField>
        </div>
        {!isProperty && <VatNumberNotice regime={form.values.vatRegime} />}
      </fieldset>
      {citesDecision && (
        <TextField {...form.field("decision")} hint={t("lotHint::decision")} maxLength={200} />
      )}
    </Card>
  );
}
