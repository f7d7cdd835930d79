import { useQueryClient } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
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
import { ActionProgressView } from "../public/action-progress-view";
import shared from "../seller-lots.module.css";

export function ImportProgress({ importId }: { importId: number }) {
  const { t } = useTranslation();
  const client = useQueryClient();
  const keys = useQueryKeys();
  const { data, isError, refetch } = useImportProgress(importId);
  useOnChange(data?.isFinished, 0, () => refresh(client, keys.console()));

  if (isError) return <LoadError onRetry={refetch} />;
  if (!data) return <Skeleton height="8rem" />;
  const { actionId, total } = data;
  return (
    <Card title={data.fileName}>
      {(total > 0 || actionId === null) && <NewLots progress={data} />}
      {actionId !== null && (
        <>
          <h3>{t("lotUpdate::report")}</h3>
          <ActionProgressView
            owner="seller"
            actionId={actionId}
            after={() => (
              <div className={shared.actions}>
                <ButtonLink variant="light" to={sellerPaths.lots}>
                  {t("dayList::seeLots")}
                </ButtonLink>
              </div>
            )}
          />
        </>
      )}
    </Card>
  );
}

function NewLots({
  progress: { isFinished, done, total, created, skipped },
}: {
  progress: Schemas["ImportProgress"];
}) {
  const { t } = useTranslation();
  if (!isFinished)
    return <ProgressBar label={t("lotImport::progress", { done, total })} done={done} total={total} />;
  return (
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
  );
}
