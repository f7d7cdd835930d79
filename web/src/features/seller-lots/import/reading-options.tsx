import { useTranslation } from "react-i18next";
import { Card } from "@/ui/card";
import { SelectField } from "@/ui/field";
import type { ImportOptions } from "../api/imports";
import type { ImportPreview } from "../api/models";
import shared from "../seller-lots.module.css";

interface Props {
  preview: ImportPreview;
  options: ImportOptions;
  onChange(change: Partial<ImportOptions>): void;
}

/** Only the questions that this file raises. */
export function ReadingOptions({ preview, options, onChange }: Props) {
  const { t } = useTranslation();
  const codes = new Set([...preview.errors, ...preview.notices].map(({ code }) => code));
  const asksSheet = preview.sheets.length > 1;
  const asksMark = options.decimalMark || codes.has("ambiguous_number");
  const asksOrder =
    options.dateOrder ||
    codes.has("ambiguous_date") ||
    codes.has("two_digit_year") ||
    codes.has("day_first_assumed");
  if (!asksSheet && !asksMark && !asksOrder) return null;
  const unchosen = (
    <option value="" disabled>
      {t("form::choose")}
    </option>
  );

  return (
    <Card title={t("lotImport::reading")}>
      <div className={shared.narrowFields}>
        {asksSheet && (
          <SelectField
            label={t("lotImport::sheet")}
            value={options.sheet ?? preview.sheet ?? ""}
            onChange={({ target }) => onChange({ sheet: target.value, mapping: {} })}
          >
            {unchosen}
            {preview.sheets.map((sheet) => (
              <option key={sheet} value={sheet}>
                {sheet}
              </option>
            ))}
          </SelectField>
        )}
        {asksMark && (
          <SelectField
            label={t("lotImport::decimalMark")}
            value={options.decimalMark ?? ""}
            onChange={({ target }) => onChange({ decimalMark: target.value === "comma" ? "comma" : "point" })}
          >
            {unchosen}
            <option value="comma">{t("lotImport::comma")}</option>
            <option value="point">{t("lotImport::point")}</option>
          </SelectField>
        )}
        {asksOrder && (
          <SelectField
            label={t("lotImport::dateOrder")}
            value={options.dateOrder ?? ""}
            onChange={({ target }) => onChange({ dateOrder: target.value === "dmy" ? "dmy" : "mdy" })}
          >
            {unchosen}
            <option value="dmy">{t("lotImport::dayFirst")}</option>
            <option value="mdy">{t("lotImport::monthFirst")}</option>
          </SelectField>
        )}
      </div>
    </Card>
  );
}
