import type { SaleEvent } from "./apply-line";
import { must } from "./fault";
import type { Remark, Sale } from "./sale";
import type { Receipt, ReceiptBid } from "./statements";

/** Checks a receipt's bid against the line that the receipt names, which has just been worked out. */
export function applyReceipt(sale: Sale, bid: ReceiptBid, event: SaleEvent): void {
  const { bidder, amount } = bid;
  if (bid.outcome === "maximum_changed") {
    must(sale.leader === bidder && amount >= sale.price && !sale.close, "bid_altered");
    sale.reserve.isNotIn(sale.price, amount);
  } else {
    must(event.type === "bid" && event.bidder === bidder && event.time === bid.time, "bid_altered");
    if (bid.outcome === "outbid") {
      must(event.move === "outbid" && event.amount === amount, "bid_altered");
    } else {
      must(event.move === "opened" || event.move === "overtook", "bid_altered");
      if (bid.kind === "fixed") must(event.amount === amount, "bid_altered");
      else sale.settle(event.amount, event.target, [amount, amount], "wrong_price");
    }
  }
  sale.receipted.set(bidder, amount);
  sale.receiptHolders.add(bidder);
}

/** The `bid` lines of the receipts' owners that no receipt names. */
export function unreceiptedBids(events: SaleEvent[], receipts: Receipt[]): Remark[] {
  const named = new Set(receipts.map(({ lines, bid }) => `${lines} ${bid?.bidder} ${bid?.time}`));
  const owners = new Set(receipts.flatMap(({ bid }) => (bid ? [bid.bidder] : [])));
  const bids = events.filter((event) => event.type === "bid");
  return [...owners].flatMap((bidder) => {
    const amounts = bids
      .filter((bid) => bid.bidder === bidder && !named.has(`${bid.number} ${bidder} ${bid.time}`))
      .map(({ amount }) => amount);
    return amounts.length > 0 ? [{ kind: "unreceipted", bidder, amounts }] : [];
  });
}
