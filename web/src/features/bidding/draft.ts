import type { BidKind } from "@/lib/api/models";
import { randomId } from "@/lib/random-id";

/** A bid as its author worded it. Nothing that the sale does afterwards changes it. */
export interface Draft {
  readonly kind: BidKind;
  readonly amount: number;
  readonly requestId: string;
  /** The maximum with which he believed that he led, or 0. The server refuses the bid if he leads with another. */
  readonly expectedMaximum: number;
}

/** A draft as it was sent. The server refuses any copy that arrives after `notAfter`. */
export type SentBid = Draft & { readonly notAfter: string };

export function draftBid(kind: BidKind, amount: number, leadingMaximum: number | null): Draft {
  return { kind, amount, requestId: randomId(), expectedMaximum: leadingMaximum ?? 0 };
}

export const lowersMaximum = (draft: Draft): boolean => draft.amount < draft.expectedMaximum;

/** He leads with a maximum that he had not seen when he worded this draft. */
export const isStale = (draft: Draft, leadingMaximum: number | null): boolean =>
  leadingMaximum !== null && leadingMaximum !== draft.expectedMaximum;
