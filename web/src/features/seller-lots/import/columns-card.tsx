import { useTranslation } from "react-i18next";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { SelectField } from "@/ui/field";
import type { ImportColumn, ImportField } from "../api/models";
import shared from "../seller-lots.module.css";
import { DETAIL, remap, statedMapping } from "./mapping";
import { useFieldLabel } from "./use-field-label";

interface Props {
  columns: ImportColumn[];
  fields: ImportField[];
  /** The required fields that nothing feeds yet. */
  missing: string[];
  mapping: Record<string, string>;
  onChange(mapping: Record<string, string>): void;
}

export function ColumnsCard({ columns, fields, missing, mapping, onChange }: Props) {
  const { t } = useTranslation();
  const labelOf = useFieldLabel(fields);
  const stated = Object.entries(statedMapping(mapping, columns));
  const options = fields.map(({ name }) => (
    <option key={name} value={name}>
      {labelOf(name)}
    </option>
  ));

  return (
    <Card title={t("lotImport::columns")}>
      {missing.length > 0 ? (
        <Callout tone="warning" title={t("lotImport::unfed", { fields: missing.map(labelOf).join(", ") })}>
          {t("lotImport::unfedText")}
        </Callout>
      ) : (
        <p className={shared.note}>{t("lotImport::columnsHint")}</p>
      )}
      <div className={shared.narrowFields}>
        {columns.map(({ number, header, samples }) => {
          const field = stated.find(([, column]) => column === `#${number}`)?.[0] ?? "";
          return (
            <SelectField
              key={number}
              label={header}
              hint={samples.slice(0, 2).join(" · ").slice(0, 70)}
              value={field}
              onChange={({ target }) => onChange(remap(mapping, columns, number, target.value))}
            >
              <option value="">{t("lotImport::ignore")}</option>
              <option value={field.startsWith(DETAIL) ? field : DETAIL + header}>
                {t("lotField::details")}
              </option>
              {options}
            </SelectField>
          );
        })}
      </div>
    </Card>
  );
}
