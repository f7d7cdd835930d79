import type { Ref } from "react";
import { useTranslation } from "react-i18next";
import { useCategories } from "@/features/catalogue/api/use-categories";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { DataTable } from "@/ui/data-table";
import type { ImportField, ImportPreview } from "../api/models";
import shared from "../seller-lots.module.css";
import { type ErrorGroup, groupErrors } from "./error-groups";
import { ERROR_WORDS } from "./finding-words";
import { useChoices } from "./use-choices";
import { useFieldLabel } from "./use-field-label";

const VALUES_SHOWN = 10;

interface Props {
  /** The top of the table. */
  ref: Ref<HTMLDivElement>;
  preview: ImportPreview;
  fields: ImportField[];
  onKeepColumns(): void;
}

export function ErrorTable({ ref, preview: { errors, errorCount }, fields, onKeepColumns }: Props) {
  const { t } = useTranslation();
  const { culture } = useFormats();
  const labelOf = useFieldLabel(fields);
  const choicesOf = useChoices();
  const categories = useCategories();
  // A missing field is asked for with the columns.
  const shown = errors.filter(({ code }) => code !== "missing_column");
  const total = errorCount - (errors.length - shown.length);
  if (shown.length === 0) return null;

  function acceptedBy({ code, field: name }: ErrorGroup): string[] {
    if (code === "unknown_category") return categories.map(({ label }) => label);
    const field = fields.find((field) => field.name === name);
    if (code !== "unknown_choice" || !field) return [];
    // Besides its own values, the server reads French words only.
    return choicesOf(field).map(({ value, label }) => (culture === "fr-FR" ? label : value));
  }

  function problemCell(group: ErrorGroup) {
    const accepted = acceptedBy(group);
    return (
      <>
        <div className={shared.actions}>
          {t(ERROR_WORDS[group.code])}
          {group.code === "several_columns" && (
            <Button variant="light" size="small" onClick={onKeepColumns}>
              {t("lotImport::ignore")}
            </Button>
          )}
        </div>
        {accepted.length > 0 && (
          <p className={shared.note}>{t("lotImport::accepted", { values: accepted.join(" · ") })}</p>
        )}
      </>
    );
  }

  return (
    <>
      <div ref={ref}>
        <Callout tone="bad" title={t("lotImport::errors", { total })}>
          {t("lotImport::errorsText")}{" "}
          {total > shown.length && t("lotImport::firstOnly", { total: shown.length })}
        </Callout>
      </div>
      <DataTable
        label={t("lotImport::errors", { total })}
        rows={groupErrors(shown)}
        rowKey={({ key }) => key}
        columns={[
          { header: t("lotImport::row"), cell: ({ rows }) => rows.join(", ") || "—" },
          {
            header: t("lotImport::column"),
            cell: ({ column, field }) => column ?? (field ? labelOf(field) : "—"),
          },
          {
            header: t("lotField::detailValue"),
            cell: ({ values }) =>
              (values.length > VALUES_SHOWN ? [...values.slice(0, VALUES_SHOWN), "…"] : values).join(" · ") ||
              "—",
          },
          { header: t("lotImport::problem"), bare: true, cell: problemCell },
        ]}
      />
    </>
  );
}
