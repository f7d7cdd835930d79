import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { ApiError } from "@/lib/api/envelope";
import { sellerPaths } from "@/lib/console-paths";
import type { MessageKey } from "@/lib/i18n/options";
import { Callout } from "@/ui/callout";
import { consoleError } from "@/ui/console/failure";
import { type BatchResult, lotLabel, type NamedLot } from "../api/models";

export interface Batch {
  kind: "published" | "submitted" | "discarded" | "planned";
  lots: NamedLot[];
  result: BatchResult;
}

const DONE = {
  published: "lotBoard::published",
  submitted: "lotBoard::submitted",
  discarded: "lotBoard::discarded",
  planned: "saleDay::planned",
} as const;

function reasonOf(failure: BatchResult["failed"][number], kind: Batch["kind"]): MessageKey {
  if (failure.field === "endDate")
    return kind === "planned" ? "lotProblem::endBeforeStart" : "lotProblem::endInPast";
  return consoleError(new ApiError(409, failure), {
    stale_revision: "lotProblem::changedSinceChosen",
    ...(kind !== "planned" && { conflict: "lotProblem::notDraft" }),
  });
}

export function BatchReport({ kind, lots, result: { done, failed } }: Batch) {
  const { t } = useTranslation();
  const names = new Map(lots.map((lot) => [lot.productId, lotLabel(lot)]));
  return (
    <>
      {done.length > 0 && (
        <Callout tone="good" role="status">
          {t(DONE[kind], { total: done.length })}
        </Callout>
      )}
      {failed.length > 0 && (
        <Callout tone="bad" role="alert" title={t("lotBoard::failed", { total: failed.length })}>
          <ul>
            {failed.map((failure) => (
              <li key={failure.productId}>
                <Link to={sellerPaths.lot(failure.productId)}>{names.get(failure.productId)}</Link> ·{" "}
                {t(reasonOf(failure, kind))}
              </li>
            ))}
          </ul>
        </Callout>
      )}
    </>
  );
}
