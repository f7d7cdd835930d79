import type { TFunction } from "i18next";
import type { MessageKey } from "@/lib/i18n/options";
import type { StatusLook } from "@/ui/console/status-badges";
import type { CardAttempt, CardOperation } from "../models";

export const ATTEMPT_STATUSES: Record<CardAttempt["status"], StatusLook> = {
  open: { tone: "neutral", label: "adminCards::open" },
  pending: { tone: "info", label: "adminCards::pending" },
  refused: { tone: "bad", label: "adminCards::refused" },
  expired: { tone: "neutral", label: "adminCards::expired" },
  review: { tone: "warning", label: "adminCards::review" },
  accepted: { tone: "good", label: "adminCards::accepted" },
};

export const OPERATION_STATUSES: Record<CardOperation["status"], StatusLook> = {
  due: { tone: "neutral", label: "adminCards::due" },
  sent: { tone: "info", label: "adminCards::pending" },
  review: { tone: "warning", label: "adminCards::review" },
  done: { tone: "good", label: "adminCards::done" },
  failed: { tone: "bad", label: "adminCards::failed" },
};

export const CARD_KINDS: Record<CardAttempt["purpose"] | CardOperation["kind"], MessageKey> = {
  deposit: "adminCards::deposit",
  payment: "adminCards::payment",
  capture: "adminCards::capture",
  refund: "adminCards::refund",
};

/** A refund that could not go to the card must be made another way. */
export const isStillOwed = ({ kind, status }: CardOperation): boolean =>
  kind === "refund" && status === "failed";

export const hasFurtherSuccess = ({ status, unconfirmed }: CardAttempt): boolean =>
  status === "accepted" && unconfirmed.length > 0;

export const FURTHER_SUCCESS = "a further success was notified";

/** The server's own diagnostics. Any other note is the provider's, or a colleague's reason. */
const CARD_NOTES = new Map<string, MessageKey>([
  ["a success was notified for another amount", "adminCards::otherAmount"],
  ["Direct does not confirm the notified success", "adminCards::unconfirmed"],
  [FURTHER_SUCCESS, "adminCards::furtherSuccess"],
  ["without Direct, a notified success must be checked in the back office", "adminCards::noDirect"],
  ["Direct does not answer", "adminCards::noNews"],
  ["pending for three days", "adminCards::longPending"],
  ["no notification came", "adminCards::noNews"],
  ["it was sent, and its answer was lost", "adminCards::lostAnswer"],
  ["store_rewound", "adminCards::storeRewound"],
  ["to do in the back office", "adminCards::byHand"],
  ["paid when nothing was owed", "adminCards::notOwed"],
]);

export const noteText = (note: string, t: TFunction): string =>
  t(CARD_NOTES.get(note) ?? (/^\d+$/.test(note) ? "adminCards::code" : "adminCards::note"), { note });
