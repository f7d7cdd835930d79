import { useTranslation } from "react-i18next";
import { useAttributeNames } from "@/features/catalogue/public/attributes";
import { SelectField, TextField } from "@/ui/field";
import { LongTextField } from "@/ui/long-text-field";
import type { CategoryField } from "./category-fields";
import type { LotFormState } from "./use-lot-form";

const GRADES = [..."ABCDEFG"];
const CHOICES: { [Name in CategoryField]?: string[] } = {
  energy: ["diesel", "petrol", "electric", "hybrid", "gas", "other"],
  gearbox: ["manual", "automatic"],
  energyLabel: GRADES,
  emissionLabel: GRADES,
};
const UNITS: { [Name in CategoryField]?: string } = {
  mileage: "km",
  hours: "h",
  surface: "m²",
  landSurface: "m²",
};

export function CategoryInput({ form, name }: { form: LotFormState; name: CategoryField }) {
  const { t } = useTranslation();
  const names = useAttributeNames();
  const field = form.field(name);
  const choices = CHOICES[name];

  if (choices) {
    return (
      <SelectField {...field}>
        <option value="">{t("lotForm::unstated")}</option>
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {names.value(name, choice)}
          </option>
        ))}
      </SelectField>
    );
  }
  switch (name) {
    case "brand":
      return <TextField {...field} maxLength={60} />;
    case "model":
      return <TextField {...field} maxLength={100} />;
    case "version":
      return <TextField {...field} maxLength={100} hint={t("lotVehicle::versionHint")} />;
    case "firstRegistration":
      return <TextField {...field} type="date" max="9999-12-31" />;
    case "virtualTourUrl":
      return <TextField {...field} type="url" placeholder="https://" />;
    case "zoning":
      return <LongTextField {...form.field(name)} rows={2} maxLength={5000} hint={t("lotHint::zoning")} />;
    default:
      return <TextField {...field} inputMode="numeric" suffix={UNITS[name]} />;
  }
}
