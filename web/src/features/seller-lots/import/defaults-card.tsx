import { type ChangeEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { Card } from "@/ui/card";
import { SelectField, TextField } from "@/ui/field";
import type { ImportField, ImportPreview } from "../api/models";
import { CategorySelect } from "../category-select";
import { AMOUNT, MOMENT } from "../editor/input-kinds";
import shared from "../seller-lots.module.css";
import { useChoices } from "./use-choices";
import { useFieldLabel } from "./use-field-label";

const INPUTS: { [Kind in ImportField["kind"]]?: object } = {
  amount: AMOUNT,
  date_time: MOMENT,
  date: { type: "date" },
  time: { type: "time" },
};

/** The fields for which a common value would mend the file. */
const wantedBy = ({ missingFields, errors }: ImportPreview) => [
  ...missingFields,
  ...errors.flatMap(({ code, field }) => {
    if (code === "missing_time") return field === "startDate" ? "startTime" : "endTime";
    return code === "missing_value" && field ? field : [];
  }),
];

interface Props {
  preview: ImportPreview;
  fields: ImportField[];
  defaults: Record<string, string>;
  /** The values are then for new lots only, so none is asked for. */
  isUpdate: boolean;
  onChange(defaults: Record<string, string>): void;
}

export function DefaultsCard({ preview, fields, defaults, isUpdate, onChange }: Props) {
  const { t } = useTranslation();
  const { timeZone } = useSellerOverview();
  const labelOf = useFieldLabel(fields);
  const choicesOf = useChoices();
  const [added, setAdded] = useState<string[]>([]);
  const wanted = isUpdate ? [] : wantedBy(preview);
  const shown = new Set([...wanted, ...Object.keys(defaults), ...added]);

  function input(field: ImportField) {
    const { name, kind } = field;
    const value = defaults[name] ?? "";
    const props = {
      label: labelOf(name),
      value,
      hint: kind === "date_time" || kind === "time" ? t("lotHint::zone", { zone: timeZone }) : undefined,
      error: !value && wanted.includes(name) ? t("lotImport::missing") : undefined,
      onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
        onChange({ ...defaults, [name]: target.value }),
    };
    if (kind === "category") return <CategorySelect key={name} {...props} />;
    if (kind !== "choice" && kind !== "boolean")
      return <TextField key={name} {...props} maxLength={500} {...INPUTS[kind]} />;
    return (
      <SelectField key={name} {...props}>
        <option value="">{t("lotForm::unstated")}</option>
        {choicesOf(field).map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </SelectField>
    );
  }

  return (
    <Card title={t("lotImport::defaults")}>
      <p className={shared.note}>{t(isUpdate ? "lotUpdate::defaultsHint" : "lotImport::defaultsHint")}</p>
      <div className={shared.narrowFields}>
        {fields.filter(({ name }) => shown.has(name)).map(input)}
        <SelectField
          label={t("lotImport::addDefault")}
          value=""
          onChange={({ target }) => setAdded([...added, target.value])}
        >
          <option value="">{t("form::choose")}</option>
          {fields.map(
            ({ name }) =>
              !shown.has(name) && (
                <option key={name} value={name}>
                  {labelOf(name)}
                </option>
              ),
          )}
        </SelectField>
      </div>
    </Card>
  );
}
