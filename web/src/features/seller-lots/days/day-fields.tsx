import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Card } from "@/ui/card";
import { Checkbox } from "@/ui/checkbox";
import { TextField } from "@/ui/field";
import type { useFields } from "@/ui/form/use-form";
import { LongTextField } from "@/ui/long-text-field";
import editor from "../editor/editor.module.css";
import { AMOUNT, MOMENT } from "../editor/input-kinds";
import { isNothing } from "../editor/terms-values";
import { DOCUMENTS } from "../field-labels";
import shared from "../seller-lots.module.css";
import { useCitesDecision } from "../use-cites-decision";
import { DAY_LABELS, type DayValues, documentIds, documentsText } from "./day-values";
import { useDayContext } from "./use-day-context";

interface Props {
  form: Pick<ReturnType<typeof useFields<DayValues>>, "values" | "field" | "set">;
  /** Follows the dates, to say which lots they are for. */
  children: ReactNode;
}

export function DayFields({ form: { values, set, ...form }, children }: Props) {
  const { t } = useTranslation();
  const { timeZone } = useDayContext();
  const field = (name: keyof DayValues) => ({ ...form.field(name), label: t(DAY_LABELS[name]) });
  const citesDecision = useCitesDecision(values.decision);
  const documents = documentIds(values.requiredDocuments);
  const toggle = (id: number, checked: boolean) =>
    set(
      "requiredDocuments",
      documentsText(checked ? [...documents, id] : documents.filter((other) => other !== id)),
    );

  return (
    <>
      <Card title={t("dayForm::schedule")}>
        <TextField {...field("title")} maxLength={100} required />
        <div className={shared.fields}>
          <TextField {...field("subTitle")} hint={t("form::optional")} maxLength={200} />
          <TextField {...field("marketingLabel")} hint={t("form::optional")} maxLength={40} />
          <TextField
            {...field("firstEndDate")}
            {...MOMENT}
            hint={t("lotHint::zone", { zone: timeZone })}
            required
          />
          <TextField
            {...field("intervalSeconds")}
            hint={t("saleDay::intervalHint")}
            inputMode="numeric"
            suffix="s"
          />
        </div>
        {children}
      </Card>
      <Card title={t("dayForm::particulars")}>
        <div className={shared.fields}>
          <LongTextField
            {...field("viewingDetails")}
            hint={t("dayForm::forAllLots")}
            rows={3}
            maxLength={2000}
          />
          <LongTextField
            {...field("pickUpDetails")}
            hint={t("dayForm::forAllLots")}
            rows={3}
            maxLength={2000}
          />
        </div>
        <LongTextField {...field("terms")} hint={t("dayForm::termsHint")} rows={3} maxLength={10_000} />
        {citesDecision && (
          <TextField {...field("decision")} hint={t("dayForm::decisionHint")} maxLength={200} />
        )}
      </Card>
      <Card title={t("dayForm::registration")}>
        <p className={shared.note}>{t("dayForm::registrationHint")}</p>
        <Checkbox
          label={t(DAY_LABELS.requiresAuthorization)}
          hint={t("lotHint::authorization")}
          checked={values.requiresAuthorization !== ""}
          onChange={({ target }) => set("requiresAuthorization", target.checked ? "yes" : "")}
        />
        {values.requiresAuthorization && (
          <fieldset className={editor.documents}>
            <legend>{t(DAY_LABELS.requiredDocuments)}</legend>
            {DOCUMENTS.map(([id, label]) => (
              <Checkbox
                key={id}
                label={t(label)}
                checked={documents.includes(id)}
                onChange={({ target }) => toggle(id, target.checked)}
              />
            ))}
          </fieldset>
        )}
        <div className={shared.fields}>
          <TextField {...field("depositAmount")} {...AMOUNT} hint={t("dayForm::depositHint")} />
          {!isNothing(values.depositAmount) && (
            <TextField
              {...field("depositLots")}
              hint={t("dayForm::depositLotsHint")}
              inputMode="numeric"
              required
            />
          )}
        </div>
      </Card>
    </>
  );
}
