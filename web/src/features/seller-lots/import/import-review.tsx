import { useMutation } from "@tanstack/react-query";
import { useRef } from "react";
import { useTranslation } from "react-i18next";
import { errorCode } from "@/lib/api/envelope";
import { useFormats } from "@/lib/i18n/use-formats";
import { useDebounced } from "@/lib/use-debounced";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Checkbox } from "@/ui/checkbox";
import { Failure } from "@/ui/console/failure";
import { LeaveGuard } from "@/ui/console/leave-guard";
import { Skeleton } from "@/ui/skeleton";
import { type ImportOptions, startImport, useImportFields, useImportPreview } from "../api/imports";
import { ForecastView } from "../public/forecast-view";
import shared from "../seller-lots.module.css";
import { ColumnsCard } from "./columns-card";
import { DefaultsCard } from "./defaults-card";
import { ErrorTable } from "./error-table";
import { statedMapping } from "./mapping";
import { Notices } from "./notices";
import { plainDefaults } from "./plain-defaults";
import { PreviewedLots } from "./previewed-lots";
import { ReadingOptions } from "./reading-options";
import { TextCard } from "./text-card";
import { UpdateOffer } from "./update-offer";
import { useFieldLabel } from "./use-field-label";

interface Props {
  file: File;
  options: ImportOptions;
  onChange(change: Partial<ImportOptions>): void;
  /** The seller wants the file read as an update. */
  onUpdate(): void;
  onStarted(importId: number): void;
}

export function ImportReview({ file, options, onChange, onUpdate, onStarted }: Props) {
  const { t } = useTranslation();
  const errors = useRef<HTMLDivElement>(null);
  const settled = useDebounced(options, 400);
  const fieldsQuery = useImportFields();
  const { culture } = useFormats();
  const sent = { ...settled, defaults: plainDefaults(settled.defaults, fieldsQuery.data ?? [], culture) };
  const previewQuery = useImportPreview(file, sent);
  const start = useMutation({
    mutationFn: () => startImport(file, sent, previewQuery.data?.update?.previewToken),
    onSuccess: ({ importId }) => onStarted(importId),
    onError: (error) => errorCode(error) === "stale_revision" && previewQuery.refetch(),
  });
  const labelOf = useFieldLabel(fieldsQuery.data ?? []);
  const [fields, preview] = [fieldsQuery.data, previewQuery.data];

  if (!fields || !preview) {
    const failed = [previewQuery, fieldsQuery].find(({ isError }) => isError);
    if (!failed) return <Skeleton height="16rem" />;
    return (
      <div className={shared.actions}>
        <Failure error={failed.error} />
        <Button variant="light" onClick={() => failed.refetch()}>
          {t("action::retry")}
        </Button>
      </div>
    );
  }

  const isChecking = settled !== options || previewQuery.isFetching;
  const isBlocked = preview.errorCount > 0 || preview.missingFields.length > 0;
  const { columns, newCount, existingCount, hiddenRowCount, duplicateCount, update } = preview;
  const hasDuplicates = preview.notices.some(({ code }) => code === "possible_duplicate");
  const { changeCount = 0, refusedCount = 0 } = update ?? {};
  const counts = update
    ? t("lotUpdate::counts", { changed: changeCount, created: newCount })
    : t("lotImport::counts", { created: newCount, skipped: existingCount });
  const findings = (
    <>
      <ErrorTable
        ref={errors}
        preview={preview}
        fields={fields}
        onKeepColumns={() => onChange({ mapping: statedMapping(options.mapping, columns) })}
      />
      <Notices notices={preview.notices} />
    </>
  );
  return (
    <>
      {/* An export has some sixty columns, which must not come between the seller and what he has changed. */}
      {options.update ? findings : <UpdateOffer preview={preview} onAccept={onUpdate} />}
      {update && (
        <Card title={t("lotUpdate::differences")}>
          {changeCount + refusedCount === 0 && !isBlocked && <p>{t("lotUpdate::nothing")}</p>}
          <ForecastView forecast={update} words={{ label: labelOf }} />
        </Card>
      )}
      <TextCard
        preview={preview}
        encoding={options.encoding}
        onChange={(encoding) => onChange({ encoding })}
      />
      <ReadingOptions preview={preview} options={options} onChange={onChange} />
      {columns.length > 0 && (
        <>
          <ColumnsCard
            columns={columns}
            fields={fields}
            missing={preview.missingFields}
            mapping={options.mapping}
            onChange={(mapping) => onChange({ mapping })}
          />
          <DefaultsCard
            preview={preview}
            fields={fields}
            defaults={options.defaults}
            isUpdate={options.update ?? false}
            onChange={(defaults) => onChange({ defaults })}
          />
        </>
      )}
      {!options.update && findings}
      {(duplicateCount > 0 || options.allowDuplicates) && (
        <Checkbox
          label={t("lotImport::allowDuplicates", { total: duplicateCount })}
          hint={t("lotImport::allowDuplicatesHint")}
          checked={options.allowDuplicates ?? false}
          onChange={({ target }) => onChange({ allowDuplicates: target.checked })}
        />
      )}
      <PreviewedLots lots={preview.lots} />
      <div className={shared.bar}>
        <p role="status" className={isBlocked && !isChecking ? shared.problem : undefined}>
          {isChecking ? t("lotImport::checking") : isBlocked ? t("lotImport::blocked") : counts}
          {refusedCount > 0 && (
            <span className={shared.problem}> · {t("lotAction::refused", { total: refusedCount })}</span>
          )}
          {hiddenRowCount > 0 && ` · ${t("lotImport::hidden", { total: hiddenRowCount })}`}
          {hasDuplicates && <span className={shared.problem}> · {t("lotImport::duplicates")}</span>}
        </p>
        {preview.errorCount > 0 && preview.missingFields.length === 0 && (
          <Button variant="light" size="small" onClick={() => errors.current?.scrollIntoView()}>
            {t("lotImport::toErrors")}
          </Button>
        )}
        <Failure error={start.error} words={{ stale_revision: "lotUpdate::stale" }} />
        <Button
          size="small"
          disabled={isBlocked || newCount + changeCount === 0}
          busy={isChecking || start.isPending}
          onClick={() => start.mutate()}
        >
          {t(options.update ? "lotUpdate::apply" : "lotImport::start")}
        </Button>
      </div>
      <LeaveGuard when={Object.keys({ ...options.mapping, ...options.defaults }).length > 0} />
    </>
  );
}
