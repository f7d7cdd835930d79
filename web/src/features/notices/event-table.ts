import type { NoticeKind } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import type { Tone } from "@/ui/tones";

export interface NoticeLook {
  tone: Tone;
  title: MessageKey;
  /** A toast replaces the one before it on the same lot and matter, which it has made untrue. */
  matter: "standing" | "extended" | "entry" | "deposit" | "purchase" | "listing" | "question" | "visit";
}

/** An outbid notice has a message of its own. */
export const NOTICES: Record<Exclude<NoticeKind, "outbid">, NoticeLook> = {
  won: { tone: "good", title: "standing::topBid", matter: "standing" },
  lost: { tone: "neutral", title: "standing::lost", matter: "standing" },
  reserve_not_met: { tone: "warning", title: "standing::topUnderReserve", matter: "standing" },
  extended: { tone: "warning", title: "notice::extended", matter: "extended" },
  withdrawn: { tone: "neutral", title: "notice::withdrawn", matter: "standing" },
  bids_cancelled: { tone: "bad", title: "notice::bidsCancelled", matter: "standing" },
  standing_changed: { tone: "warning", title: "notice::standingChanged", matter: "standing" },
  authorization_accepted: { tone: "good", title: "news::authorized", matter: "entry" },
  authorization_refused: { tone: "bad", title: "entry::refused", matter: "entry" },
  listing_corrected: { tone: "warning", title: "news::listingCorrected", matter: "listing" },
  question_answered: { tone: "info", title: "news::questionAnswered", matter: "question" },
  visit_cancelled: { tone: "warning", title: "news::visitCancelled", matter: "visit" },
  deposit_held: { tone: "good", title: "depositStep::held", matter: "deposit" },
  deposit_expiring: { tone: "warning", title: "news::depositExpiring", matter: "deposit" },
  deposit_released: { tone: "neutral", title: "depositStep::released", matter: "deposit" },
  deposit_captured: { tone: "info", title: "depositStep::captured", matter: "purchase" },
  deposit_refunded: { tone: "neutral", title: "depositStep::refunded", matter: "deposit" },
  offer_accepted: { tone: "good", title: "awardStep::accepted", matter: "purchase" },
  offer_refused: { tone: "neutral", title: "awardStep::refused", matter: "purchase" },
  second_chance: { tone: "info", title: "awardStep::offered", matter: "purchase" },
  payment_due: { tone: "info", title: "news::paymentDue", matter: "purchase" },
  payment_reminder: { tone: "warning", title: "news::paymentReminder", matter: "purchase" },
  payment_received: { tone: "good", title: "news::paymentReceived", matter: "purchase" },
  defaulted: { tone: "bad", title: "awardStep::defaulted", matter: "purchase" },
  sale_cancelled: { tone: "neutral", title: "awardStep::cancelled", matter: "purchase" },
  collected: { tone: "good", title: "awardStep::collected", matter: "purchase" },
};
