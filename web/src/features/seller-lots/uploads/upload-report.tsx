import { IconX } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { IconButton } from "../icon-button";
import { ProgressBar } from "../progress-bar";
import shared from "../seller-lots.module.css";
import { isUnderWay } from "./upload-queue";
import type { Uploads } from "./use-uploads";

/** How far a lot's files have got, and those that were refused. */
export function UploadReport({ queue, uploads }: Uploads) {
  const { t } = useTranslation();
  const done = uploads.filter(({ status }) => status === "done").length;
  const total = done + uploads.filter(isUnderWay).length;
  const skipped = uploads.filter(({ isDuplicate }) => isDuplicate).map(({ path }) => path);

  return (
    <>
      {total > done && (
        <ProgressBar label={t("lotFile::progress", { done, total })} done={done} total={total} />
      )}
      {skipped.length > 0 && (
        <Callout tone="neutral" role="status" title={t("lotFile::duplicates", { total: skipped.length })}>
          {skipped.join(", ")}
        </Callout>
      )}
      {uploads.map(
        ({ id, path, problem }) =>
          problem && (
            <div key={id} className={shared.line}>
              <p className={shared.problem} role="alert">
                <strong>{path}</strong> · {t(problem)}
              </p>
              <IconButton
                icon={IconX}
                label={t("lotFile::remove", { name: path })}
                onClick={() => queue.remove(id)}
              />
            </div>
          ),
      )}
      {uploads.some(({ status }) => status === "failed") && (
        <div>
          <Button variant="light" size="small" onClick={() => queue.start()}>
            {t("lotFile::retry")}
          </Button>
        </div>
      )}
    </>
  );
}
