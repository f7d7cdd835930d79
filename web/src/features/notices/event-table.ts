import type { QueryKey } from "@tanstack/react-query";
import type { NoticeKind, SiteConfig } from "@/lib/api/models";
import type { QueryKeys } from "@/lib/api/query-keys";
import type { MessageKey } from "@/lib/i18n/options";
import { paths } from "@/lib/paths";
import type { SiteEvent } from "@/live/events";
import type { AccountMessage } from "@/live/protocol";
import type { Tone } from "@/ui/tones";

// This file says, for each event, which queries it puts out of date and which toast it raises.

type Outdated = (keys: QueryKeys, productId: number) => QueryKey[];

const runningLists = (keys: QueryKeys) => [
  keys.mySales("ongoing"),
  keys.mySales("favorites"),
  keys.mySales("realEstate"),
  keys.mySales("stake"),
  keys.plans(),
];

const listing: Outdated = (keys, productId) => [keys.product(productId), ...runningLists(keys)];

const offers: Outdated = (keys, productId) => [keys.afterSale(productId), keys.myOffers()];

/**
 * A standing, a deposit and a purchase each depend on the others, and all show in the bidder's lists.
 * A sale day's deposit is shown with each of its lots, so no lot is named for it.
 */
const stake: Outdated = (keys, productId) => [
  keys.bidder(productId),
  keys.deposit(),
  keys.deposits(),
  keys.purchases(),
  keys.cardAttempt(),
  keys.mySales("all"),
  keys.mySales("won"),
  ...offers(keys, productId),
  ...runningLists(keys),
];

/** A registration for a sale day opens all its lots, and the notice names only one. */
const admission: Outdated = (keys, productId) => [
  keys.authorization(),
  keys.bidder(),
  ...stake(keys, productId),
];

/** What a notice can be about, and the queries that show it. */
const MATTERS = {
  standing: stake,
  deposit: admission,
  purchase: stake,
  refund: stake,
  invoice: stake,
  entry: admission,
  extended: runningLists,
  listing,
  question: listing,
  visit: (keys, productId) => [keys.viewings(), ...listing(keys, productId)],
  unsold: offers,
  offer: offers,
} satisfies Record<string, Outdated>;

export interface NoticeRow {
  tone: Tone;
  title: MessageKey;
  /** A toast replaces the one before it on the same lot and matter, which it has made untrue. */
  matter: keyof typeof MATTERS;
  /** It names one lot, and stands for the others of its basket. */
  ofBasket?: true;
}

/** Being outbid is not among these, since it has a message and a toast of its own. */
export const NOTICES: Record<Exclude<NoticeKind, "outbid">, NoticeRow> = {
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
  deposit_capture_failed: { tone: "warning", title: "depositStep::captureFailed", matter: "purchase" },
  deposit_refunded: { tone: "neutral", title: "depositStep::refunded", matter: "deposit" },
  offer_accepted: { tone: "good", title: "awardStep::accepted", matter: "purchase" },
  offer_refused: { tone: "neutral", title: "awardStep::refused", matter: "purchase" },
  second_chance: { tone: "info", title: "awardStep::offered", matter: "purchase" },
  payment_due: { tone: "info", title: "news::paymentDue", matter: "purchase", ofBasket: true },
  payment_reminder: { tone: "warning", title: "news::paymentReminder", matter: "purchase", ofBasket: true },
  payment_received: { tone: "good", title: "news::paymentReceived", matter: "purchase", ofBasket: true },
  payment_short: { tone: "warning", title: "news::paymentShort", matter: "purchase", ofBasket: true },
  transfer_undone: { tone: "warning", title: "news::transferUndone", matter: "purchase", ofBasket: true },
  overpaid: { tone: "info", title: "news::overpaid", matter: "refund", ofBasket: true },
  invoiced_without_vat: { tone: "info", title: "news::withoutVat", matter: "invoice" },
  collection_reminder: { tone: "warning", title: "news::toCollect", matter: "purchase", ofBasket: true },
  collection_cancelled: { tone: "warning", title: "news::slotCancelled", matter: "purchase", ofBasket: true },
  card_rejected: { tone: "warning", title: "news::cardRejected", matter: "purchase" },
  payment_not_owed: { tone: "warning", title: "cardReturn::refundDue", matter: "refund" },
  payment_refunded: { tone: "neutral", title: "cardReturn::refunded", matter: "refund" },
  refund_delayed: { tone: "warning", title: "news::refundDelayed", matter: "refund" },
  invoice_reissued: { tone: "info", title: "news::invoiceReissued", matter: "invoice" },
  defaulted: { tone: "bad", title: "awardStep::defaulted", matter: "purchase" },
  sale_cancelled: { tone: "neutral", title: "awardStep::cancelled", matter: "purchase" },
  collected: { tone: "good", title: "awardStep::collected", matter: "purchase" },
  withdrawal_received: { tone: "neutral", title: "awardStep::withdrawn", matter: "purchase" },
  return_due: { tone: "warning", title: "awardStep::returning", matter: "purchase" },
  return_received: { tone: "neutral", title: "awardStep::withdrawn", matter: "purchase" },
  return_missed: { tone: "warning", title: "news::returnMissed", matter: "purchase" },
  transfer_refunded: { tone: "good", title: "news::transferRefunded", matter: "refund" },
  after_sale_opened: { tone: "info", title: "news::afterSaleOpened", matter: "unsold" },
  lot_relisted: { tone: "info", title: "news::lotRelisted", matter: "unsold" },
  counter_offer: { tone: "warning", title: "news::counterOffer", matter: "offer" },
  after_sale_offer_declined: { tone: "neutral", title: "news::offerDeclined", matter: "offer" },
  after_sale_offer_closed: { tone: "neutral", title: "news::offerClosed", matter: "offer" },
};

interface AccountRow extends Omit<NoticeRow, "matter"> {
  subject: MessageKey;
  href: string;
}

const DOCUMENTS = { subject: "documents::title", href: paths.documents } as const;

export const ACCOUNT_NEWS: Partial<Record<AccountMessage["kind"], AccountRow>> = {
  document_accepted: { tone: "good", title: "notice::documentAccepted", ...DOCUMENTS },
  document_refused: { tone: "bad", title: "notice::documentRefused", ...DOCUMENTS },
  plan_exhausted: {
    tone: "warning",
    title: "planNote::exhausted",
    subject: "planNote::mine",
    href: paths.plans,
  },
};

/** A newer server may send kinds that this page does not know. */
export const noticeRow = (kind: string): NoticeRow | undefined =>
  (NOTICES as Record<string, NoticeRow>)[kind];

interface Known {
  flags?: Pick<SiteConfig["flags"], "reloadOnSaleEnd">;
  /** The version of the lot's page that the tab holds, if it holds one. */
  pageVersionOf(productId: number): number | undefined;
}

export function outdatedQueries(
  event: SiteEvent,
  keys: QueryKeys,
  { flags, pageVersionOf }: Known,
): QueryKey[] {
  switch (event.type) {
    case "notice":
      return MATTERS[noticeRow(event.kind)?.matter ?? "purchase"](keys, event.productId);
    case "account":
      if (event.kind.startsWith("plan_")) return [keys.bidder(), ...runningLists(keys)];
      // A seller's authorisation may wait for this very document.
      return [
        keys.documents(),
        keys.client(),
        keys.authorization(),
        keys.bidder(),
        keys.mySales("realEstate"),
      ];
    case "outbid":
    case "ownBid":
    case "bidAccepted":
      return [keys.bidder(event.productId), keys.deposit(), ...runningLists(keys)];
    case "listingChanged":
      return listing(keys, event.productId);
    case "pageVersionPolled":
      return (pageVersionOf(event.productId) ?? event.pageVersion) === event.pageVersion
        ? []
        : [keys.product(event.productId)];
    case "subscribed":
      return [keys.product(event.productId)];
    case "listingsMissed":
      return [keys.product(), ...runningLists(keys)];
    case "stageChanged":
      return [keys.console()];
    case "saleFinished":
      return [keys.saleDay(), ...(flags?.reloadOnSaleEnd ? [keys.product(event.productId)] : [])];
    case "outbidSettled":
      return [];
    case "favoritesChanged":
      return [keys.mySales("favorites")];
  }
}
