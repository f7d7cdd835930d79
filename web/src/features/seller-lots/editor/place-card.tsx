import { useTranslation } from "react-i18next";
import { CommunePicker } from "@/features/catalogue/public/commune-picker";
import { Card } from "@/ui/card";
import { TextField } from "@/ui/field";
import { LongTextField } from "@/ui/long-text-field";
import shared from "../seller-lots.module.css";
import type { LotFormState } from "./use-lot-form";

/** An INSEE code starts with its department, which has three digits overseas. */
const departmentOf = (inseeCode: string) => inseeCode.slice(0, /^9[78]/.test(inseeCode) ? 3 : 2);

export function PlaceCard({ form }: { form: LotFormState }) {
  const { t } = useTranslation();
  const { city, inseeCode } = form.values;
  return (
    <Card title={t("lotForm::place")}>
      <div className={shared.fields}>
        <CommunePicker
          name="city"
          label={t("lotField::city")}
          value={city}
          error={form.error("city") ?? form.error("inseeCode")}
          hint={
            inseeCode ? t("lotHint::cityChosen", { department: departmentOf(inseeCode) }) : t("lotHint::city")
          }
          onType={(text) => form.set({ city: text, inseeCode: "" })}
          onChoose={(commune) => form.set({ city: commune.name, inseeCode: commune.inseeCode })}
        />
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
