import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { DownloadButton } from "@/ui/console/download-button";
import { PageHead } from "@/ui/page-head";
import { type ImportOptions, requestTemplate } from "../api/imports";
import { DropZone } from "../uploads/drop-zone";
import { ImportProgress } from "./import-progress";
import { ImportReview } from "./import-review";

const LARGEST_BYTES = 50 * 2 ** 20;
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
    // A file that comes back mended keeps what was said of it.
    if (file.name !== chosen?.file.name) setOptions(NO_OPTIONS);
    setChosen({ file, turn: (chosen?.turn ?? 0) + 1 });
    if (importId) setParams({});
  }

  return (
    <>
      <PageHead title={t("lotImport::title")} intro={t("lotImport::intro")}>
        <DownloadButton fileName="lots.csv" request={() => requestTemplate(formats.culture)}>
          {t("lotImport::template")}
        </DownloadButton>
      </PageHead>
      {importId > 0 && <ImportProgress importId={importId} />}
      <DropZone
        label={t("lotImport::choose")}
        hint={
          chosen ? `${chosen.file.name} · ${formats.fileSize(chosen.file.size)}` : t("lotImport::fileHint")
        }
        accept=".csv,.tsv,.txt,.xlsx"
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
