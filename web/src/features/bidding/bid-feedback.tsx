import { useTranslation } from "react-i18next";
import type { SaleState } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { type BidMessage, resultMessage } from "./bid-messages";
import type { BidResult } from "./place-bid";
import type { BidProgress } from "./public/use-place-bid";

const CHECKING: BidMessage = { tone: "warning", title: "result::checking", text: "result::checkingText" };

/** A receipt left beside "you were outbid" would read as its denial. */
function isOutdated(result: BidResult, sale: SaleState): boolean {
  if (result.type !== "accepted") return false;
  const { state } = result.reply;
  return (
    sale.version > state.version && (sale.leaderAlias !== state.leaderAlias || sale.status !== state.status)
  );
}

/** What became of the last bid. */
export function BidFeedback({ progress, sale }: { progress: BidProgress; sale: SaleState }) {
  const { t } = useTranslation();
  const formats = useFormats();
  if (progress.step === "idle" || progress.step === "sending") return null;
  if (progress.step === "done" && isOutdated(progress.result, sale)) return null;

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
