import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { DownloadButton } from "@/ui/console/download-button";
import { PageHead } from "@/ui/page-head";
import { type ImportOptions, requestTemplate } from "../api/imports";
import shared from "../seller-lots.module.css";
import { DropZone } from "../uploads/drop-zone";
import { ImportProgress } from "./import-progress";
import { ImportReview } from "./import-review";

const LARGEST_BYTES = 50 * 2 ** 20;
const TEMPLATE_FORMATS = ["xlsx", "csv"] as const;
const NO_OPTIONS: ImportOptions = { mapping: {}, defaults: {} };

export function ImportPage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const [params, setParams] = useSearchParams();
  const importId = Number(params.get("suivi"));
  const [chosen, setChosen] = useState<{ file: File; turn: number }>();
  const [options, setOptions] = useState(NO_OPTIONS);

  function choose(file: File | undefined) {
    if (!file) return;
    // A file that comes back mended keeps what was said of it, but saving it may have changed its encoding.
    setOptions(file.name === chosen?.file.name ? { ...options, encoding: undefined } : NO_OPTIONS);
    setChosen({ file, turn: (chosen?.turn ?? 0) + 1 });
    if (importId) setParams({});
  }

  return (
    <>
      <PageHead title={t("lotImport::title")} intro={t("lotImport::intro")}>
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
            options={options}
            onChange={(change) => setOptions({ ...options, ...change })}
            onStarted={(id) => {
              setChosen(undefined);
              setParams({ suivi: String(id) });
            }}
          />
        ))}
    </>
  );
}
