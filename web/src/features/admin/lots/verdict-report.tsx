import { useTranslation } from "react-i18next";
import { ApiError } from "@/lib/api/envelope";
import type { MessageKey } from "@/lib/i18n/options";
import { Callout } from "@/ui/callout";
import { consoleError, type ErrorWords } from "@/ui/console/failure";
import type { BoardRow, LotFailure } from "../models";

export interface Verdict {
  approve: boolean;
  lots: BoardRow[];
  done: number[];
  failed: LotFailure[];
}

export const VERDICT_ERRORS: ErrorWords = {
  stale_revision: "adminModeration::changed",
  conflict: "adminModeration::gone",
  product_not_found: "adminModeration::gone",
  sale_ended: "adminModeration::late",
};

function wordsOf(failure: LotFailure): MessageKey {
  return failure.field === "endDate"
    ? "adminModeration::late"
    : consoleError(new ApiError(409, failure), VERDICT_ERRORS);
}

export function VerdictReport({ verdict: { approve, lots, done, failed } }: { verdict: Verdict }) {
  const { t } = useTranslation();
  const names = new Map(lots.map(({ card }) => [card.productId, card.productName]));
  return (
    <>
      {done.length > 0 && (
        <Callout
          tone="good"
          role="status"
          title={t(approve ? "adminModeration::approved" : "adminModeration::refused", {
            number: done.length,
          })}
        />
      )}
      {failed.length > 0 && (
        <Callout tone="bad" role="alert" title={t("adminModeration::failed", { number: failed.length })}>
          <ul>
            {failed.map((failure) => (
              <li key={failure.productId}>
                <strong>{names.get(failure.productId)}</strong> · {t(wordsOf(failure))}
              </li>
            ))}
          </ul>
        </Callout>
      )}
    </>
  );
}
