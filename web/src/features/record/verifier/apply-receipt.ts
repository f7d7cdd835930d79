import type { SaleEvent } from "./apply-line";
import { must } from "./fault";
import type { Sale } from "./sale";
import type { ReceiptBid } from "./statements";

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
