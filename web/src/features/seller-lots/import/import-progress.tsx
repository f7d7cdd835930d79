import { useQueryClient } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { sellerPaths } from "@/lib/console-paths";
import { useOnChange } from "@/lib/use-on-change";
import { ButtonLink } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { LoadError } from "@/ui/load-error";
import { Skeleton } from "@/ui/skeleton";
import { useImportProgress } from "../api/imports";
import { stagePath } from "../board-paths";
import { ProgressBar } from "../progress-bar";
import shared from "../seller-lots.module.css";

export function ImportProgress({ importId }: { importId: number }) {
  const { t } = useTranslation();
  const client = useQueryClient();
  const keys = useQueryKeys();
  const { data, isError, refetch } = useImportProgress(importId);
  useOnChange(data?.isFinished, 0, () => refresh(client, keys.console()));

  if (isError) return <LoadError onRetry={refetch} />;
  if (!data) return <Skeleton height="8rem" />;
  const { done, total, created, skipped } = data;
  return (
    <Card title={data.fileName}>
      {data.isFinished ? (
        <>
          <Callout tone="good" role="status" title={t("lotImport::finished")}>
            {t("lotImport::counts", { created, skipped })}
          </Callout>
          <div className={shared.actions}>
            <ButtonLink to={sellerPaths.photos}>{t("lotImport::toPhotos")}</ButtonLink>
            <ButtonLink variant="light" to={stagePath("draft")}>
              {t("lotImport::toDrafts")}
            </ButtonLink>
          </div>
        </>
      ) : (
        <ProgressBar label={t("lotImport::progress", { done, total })} done={done} total={total} />
      )}
    </Card>
  );
}
