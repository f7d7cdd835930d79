import type { MessageKey } from "@/lib/i18n/options";
import type { SaleEvent } from "../verifier/apply-line";
import type { BidEvent } from "../verifier/bid";

interface Offer {
  bidder: number;
  amount: number;
  note: MessageKey;
}

export interface BidRow extends Offer {
  id: string;
  time: number;
  isCancelled: boolean;
}

/** Who offered what, oldest first. A bid that met a maximum makes two rows. */
export function bidRows(events: SaleEvent[]): BidRow[] {
  const cancelledAt = new Map<number, number>();
  for (const event of events)
    if (event.type === "cancellation")
      for (const bidder of [event.bidder, ...event.also]) cancelledAt.set(bidder, event.number);

  return events.flatMap((event) =>
    offersOf(event).map((offer, place) => ({
      ...offer,
      id: `${event.number}.${place}`,
      time: event.time,
      isCancelled: event.number < (cancelledAt.get(offer.bidder) ?? 0),
    })),
  );
}

function offersOf(event: SaleEvent): Offer[] {
  if (event.type === "bid") return offersOfBid(event);
  if (event.type !== "cancellation" || event.leader === null) return [];
  return [{ bidder: event.leader, amount: event.price, note: "storyRow::recalculated" }];
}

function offersOfBid(bid: BidEvent): Offer[] {
  const own = (note: MessageKey) => ({ bidder: bid.bidder, amount: bid.amount, note });
  switch (bid.move) {
    case "opened":
      return [own("storyRow::leads")];
    case "reached_reserve":
      return [own("storyRow::reserve")];
    case "outbid":
      return [
        own("storyRow::outbid"),
        { bidder: bid.defender, amount: bid.defended, note: "storyRow::reply" },
      ];
    case "overtook":
      return bid.reply === null
        ? [own("storyRow::leads")]
        : [{ bidder: bid.former, amount: bid.reply, note: "storyRow::exhausted" }, own("storyRow::leads")];
  }
}
