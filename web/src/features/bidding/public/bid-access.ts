import type { Authorization } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import type { LinkStatus } from "@/live/live-link";
import type { SalePhase } from "@/live/sale-phase";
import { refusalMessage } from "./bid-messages";

export interface Bar {
  reason: MessageKey;
  detail?: MessageKey;
  /** The button that opens his request to the seller, and the request as it stands. */
  remedy?: { label: MessageKey; authorization: Authorization };
  /** The way on is to send the marketplace a proof of his company. */
  needsKbis?: boolean;
  /** There is nothing wrong: the seller has yet to answer. */
  waiting?: boolean;
}

export type BidAccess =
  | { type: "open" }
  /** For the moment: the form stays, with whatever was typed in it. */
  | { type: "paused"; reason: MessageKey }
  | ({ type: "barred" } & Bar)
  | { type: "depositNeeded"; reason: MessageKey }
  | { type: "held"; reason: MessageKey }
  | { type: "unknown" }
  | { type: "loginNeeded" }
  | { type: "preview" }
  | { type: "over" };

export interface Situation {
  published: boolean;
  phase: SalePhase;
  link: LinkStatus;
  loggedIn: boolean;
  /** The error code that the server says a bid would get. */
  refusal: string | null;
  /** The sale has conditions of entry, and the server has yet to say whether he meets them. */
  entryUnknown?: boolean;
  authorization?: Authorization;
}

const REFUSED_FOR = {
  General: "entry::refused",
  NotSociety: "refusal::professionalsOnly",
  SocietyRefused: "entry::refusedActivity",
} as const;

const UNVALIDATED: Bar = { reason: "refusal::blacklisted", detail: "refusal::emailNotValidated" };

/** Null when the seller is no obstacle. */
export function authorizationBar(authorization: Authorization): Bar | null {
  switch (authorization.status) {
    case "None":
    case "Autorized":
      return null;
    case "NoDemand":
      return { reason: "refusal::authorizationRequired", remedy: { label: "entry::ask", authorization } };
    case "WaitingForDocuments":
      return { reason: "entry::documentsAwaited", remedy: { label: "entry::giveDocuments", authorization } };
    case "WaitingForValidation":
      return { reason: "entry::pending", detail: "entry::pendingText", waiting: true };
    case "NotAutorized":
      return { reason: REFUSED_FOR[authorization.payLoad.refusedReason ?? "General"] };
    case "EmailNotValidated":
      return UNVALIDATED;
    case "BlackListed":
      return { reason: "refusal::blacklisted" };
  }
}

function barOf(refusal: string, authorization: Authorization | undefined): Bar {
  if (refusal === "email_not_validated") return UNVALIDATED;
  if (refusal === "verified_company_required")
    return { reason: refusalMessage(refusal), detail: "order::verifiedText", needsKbis: true };
  const bar = refusal === "authorization_required" && authorization && authorizationBar(authorization);
  return bar || { reason: refusalMessage(refusal) };
}

/** The one place that decides what the panel offers. The refusal decides; the authorisation only words it. */
export function bidAccess({
  published,
  phase,
  link,
  loggedIn,
  refusal,
  entryUnknown,
  authorization,
}: Situation): BidAccess {
  if (!published) return { type: "preview" };
  if (phase === "finished") return { type: "over" };
  if (phase === "held") return { type: "held", reason: "sale::heldText" };
  if (!loggedIn) return { type: "loginNeeded" };
  if (refusal === "deposit_required") return { type: "depositNeeded", reason: refusalMessage(refusal) };
  if (refusal) return { type: "barred", ...barOf(refusal, authorization) };
  if (link === "offline") return { type: "paused", reason: "bid::offline" };
  if (entryUnknown) return { type: "unknown" };
  if (phase === "coming") return { type: "paused", reason: "refusal::notStarted" };
  if (phase === "closing") return { type: "paused", reason: "bid::closing" };
  return { type: "open" };
}
