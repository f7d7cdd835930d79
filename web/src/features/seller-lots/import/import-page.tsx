import { useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { DownloadButton } from "@/ui/console/download-button";
import { PageHead } from "@/ui/page-head";
import { SegmentedControl } from "@/ui/segmented-control";
import { type ImportOptions, requestTemplate } from "../api/imports";
import shared from "../seller-lots.module.css";
import { DropZone } from "../uploads/drop-zone";
import { ImportProgress } from "./import-progress";
import { ImportReview } from "./import-review";
import { UpdateGuide } from "./update-guide";

const LARGEST_BYTES = 50 * 2 ** 20;
const TEMPLATE_FORMATS = ["xlsx", "csv"] as const;
const UPDATE = "mise-a-jour";
const NO_OPTIONS: ImportOptions = { mapping: {}, defaults: {} };

export function ImportPage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const [params, setParams] = useSearchParams();
  const importId = Number(params.get("suivi"));
  const [chosen, setChosen] = useState<{ file: File; turn: number }>();
  const [options, setOptions] = useState(NO_OPTIONS);
  const isUpdate = params.get("mode") === UPDATE;
  const mode: Record<string, string> = isUpdate ? { mode: UPDATE } : {};
  const withMode = useMemo(() => ({ ...options, update: isUpdate }), [options, isUpdate]);
  const setMode = (mode: string) =>
    setParams(mode ? { mode } : {}, { replace: true, preventScrollReset: true });

  function choose(file: File | undefined) {
    if (!file) return;
    // A file that comes back mended keeps what was said of it, but saving it may have changed its encoding.
    setOptions(file.name === chosen?.file.name ? { ...options, encoding: undefined } : NO_OPTIONS);
    setChosen({ file, turn: (chosen?.turn ?? 0) + 1 });
    if (importId) setParams(mode);
  }

  return (
    <>
      <PageHead title={t("lotImport::title")} intro={t(isUpdate ? "lotUpdate::intro" : "lotImport::intro")}>
        <div className={shared.actions}>
          {TEMPLATE_FORMATS.map((format) => (
            <DownloadButton
              key={format}
              fileName={`lots.${format}`}
              request={() => requestTemplate(formats.culture, format)}
            >
              {t("lotImport::template", { format: format.toUpperCase() })}
            </DownloadButton>
          ))}
        </div>
      </PageHead>
      {importId > 0 && <ImportProgress importId={importId} />}
      <div className={shared.actions}>
        <SegmentedControl
          label={t("lotUpdate::mode")}
          options={[
            { value: "", label: t("lotUpdate::create") },
            { value: UPDATE, label: t("lotUpdate::update") },
          ]}
          value={isUpdate ? UPDATE : ""}
          onChange={setMode}
        />
      </div>
      {isUpdate && !chosen && <UpdateGuide />}
      <DropZone
        label={t("lotImport::choose")}
        hint={
          chosen ? `${chosen.file.name} · ${formats.fileSize(chosen.file.size)}` : t("lotImport::fileHint")
        }
        accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
        takes="one"
        onFiles={([first]) => choose(first?.file)}
      />
      {chosen &&
        (chosen.file.size > LARGEST_BYTES ? (
          <Callout tone="bad" role="alert">
            {t("importError::tooLarge")}
          </Callout>
        ) : (
          <ImportReview
            key={chosen.turn}
            file={chosen.file}
            options={withMode}
            onChange={(change) => setOptions({ ...options, ...change })}
            onUpdate={() => setMode(UPDATE)}
            onStarted={(id) => {
              setChosen(undefined);
              setParams({ ...mode, suivi: String(id) });
            }}
          />
        ))}
    </>
  );
}
