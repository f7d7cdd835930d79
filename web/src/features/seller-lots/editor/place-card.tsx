import { useTranslation } from "react-i18next";
import { Card } from "@/ui/card";
import { TextField } from "@/ui/field";
import { LongTextField } from "@/ui/long-text-field";
import shared from "../seller-lots.module.css";
import { CommuneField } from "./commune-field";
import type { LotFormState } from "./use-lot-form";

export function PlaceCard({ form }: { form: LotFormState }) {
  const { t } = useTranslation();
  return (
    <Card title={t("lotForm::place")}>
      <div className={shared.fields}>
        <CommuneField form={form} />
        <TextField {...form.field("address")} hint={t("lotHint::address")} maxLength={200} />
        <LongTextField
          {...form.field("viewingDetails")}
          hint={t("lotHint::viewing")}
          rows={3}
          maxLength={2000}
        />
        <LongTextField
          {...form.field("pickUpDetails")}
          hint={t("lotHint::pickUp")}
          rows={3}
          maxLength={2000}
        />
        <TextField {...form.field("supervisor.name")} hint={t("lotHint::contact")} maxLength={100} />
        <TextField {...form.field("supervisor.phone")} type="tel" maxLength={40} />
        <TextField {...form.field("supervisor.email")} type="email" maxLength={254} />
      </div>
    </Card>
  );
}
