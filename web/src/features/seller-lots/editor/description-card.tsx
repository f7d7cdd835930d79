import { useTranslation } from "react-i18next";
import { Card } from "@/ui/card";
import { TextField } from "@/ui/field";
import { LongTextField } from "@/ui/long-text-field";
import { CategorySelect } from "../category-select";
import shared from "../seller-lots.module.css";
import { categoryFields } from "./category-fields";
import { CategoryInput } from "./category-input";
import { KindField } from "./kind-field";
import { PairList } from "./pair-list";
import type { LotFormState } from "./use-lot-form";

export function DescriptionCard({ form, categoryIds }: { form: LotFormState; categoryIds: number[] }) {
  const { t } = useTranslation();
  return (
    <Card title={t("lotForm::lot")}>
      <TextField {...form.field("name")} hint={t("lotHint::name")} maxLength={300} required />
      <div className={shared.fields}>
        <CategorySelect {...form.field("categoryId")} hint={t("lotHint::category")} required />
        <KindField form={form} categoryIds={categoryIds} />
        <TextField {...form.field("reference")} hint={t("lotHint::reference")} maxLength={100} />
        {categoryFields(categoryIds, (name) => form.values[name] !== "").map((name) => (
          <CategoryInput key={name} form={form} name={name} />
        ))}
      </div>
      <LongTextField
        {...form.field("description")}
        hint={t("lotHint::description")}
        rows={5}
        maxLength={20_000}
      />
      <LongTextField {...form.field("keyPoints")} hint={t("lotHint::keyPoints")} rows={3} />
      <PairList
        legend={t("lotField::details")}
        hint={t("lotHint::details")}
        labels={[t("lotField::detailLabel"), t("lotField::detailValue")]}
        pairs={form.values.details}
        most={100}
        error={form.error("details")}
        onChange={(details) => form.set({ details })}
      />
    </Card>
  );
}
