import { useTranslation } from "react-i18next";
import type { SaleState } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import type { BidProgress } from "./bid-progress";
import { CHECKING, resultMessage } from "./public/bid-messages";

/** A receipt left beside "you were outbid", or beside another maximum, would read as its denial. */
export function isOutdated(progress: BidProgress, sale: SaleState, maximum: number | null): boolean {
  if (progress.step !== "done" || progress.result.type !== "accepted") return false;
  const { state } = progress.result.reply;
  if (maximum !== progress.draft.amount) return true;
  return (
    sale.version > state.version && (sale.leaderAlias !== state.leaderAlias || sale.status !== state.status)
  );
}

/** What became of the last bid. */
export function BidFeedback({ progress }: { progress: BidProgress }) {
  const { t } = useTranslation();
  const formats = useFormats();
  if (progress.step === "sending") return null;

  const { tone, title, text } = progress.step === "done" ? resultMessage(progress.result) : CHECKING;
  return (
    <Callout
      key={title}
      tone={tone}
      role="alert"
      title={t(title, { amount: formats.money(progress.draft.amount) })}
    >
      {text && t(text)}
    </Callout>
  );
}
