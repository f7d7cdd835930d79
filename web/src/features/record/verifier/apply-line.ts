import { applyBid, type BidEvent } from "./bid";
import { applyCancellation } from "./cancellation";
import { must } from "./fault";
import type { Line, LineOf } from "./record";
import type { Sale } from "./sale";

/** A line of the history, and for a bid what it did. */
export type SaleEvent = Exclude<Line, { type: "bid" }> | BidEvent;

export function applyLine(sale: Sale, line: Line): SaleEvent {
  sale.line = line.number;
  must(line.type === "acceptance" ? !sale.isAccepted : !sale.close, "order");
  switch (line.type) {
    case "bid":
      return applyBid(sale, line);
    case "terms":
      must(sale.highestBidder === 0, "order");
      sale.terms = line.terms;
      sale.end = line.terms.end;
      sale.price = line.terms.openingPrice;
      break;
    case "link":
      must(sale.highestBidder === 0, "order");
      sale.isLinked = line.linked;
      break;
    case "cancellation":
      applyCancellation(sale, line);
      break;
    case "extension":
      extend(sale, line);
      break;
    case "hold":
      sale.isHeld = true;
      break;
    case "release":
      must(sale.isHeld, "order");
      sale.isHeld = false;
      break;
    case "close":
      close(sale, line);
      break;
    case "acceptance":
      accept(sale);
      break;
    case "restore":
    case "correction":
      break;
  }
  return line;
}

function extend(sale: Sale, line: LineOf<"extension">): void {
  must(line.end > sale.end, "extension");
  if (line.cause === "link") must(!sale.isHeld && sale.isLinked && line.time < sale.end, "extension");
  if (line.cause === "outage") must(!sale.isHeld && line.from <= sale.end, "extension");
  sale.isHeld = false;
  sale.end = line.end;
}

function close(sale: Sale, line: LineOf<"close">): void {
  const { outcome, leader, price } = line;
  must(line.end === sale.end, "result");
  if (outcome === "withdrawn" || outcome === "no_bids") must(leader === null && price === null, "result");
  else must(leader !== null && leader === sale.leader && price === sale.price, "result");
  if (outcome !== "withdrawn") must(!sale.isHeld && line.time >= sale.end, "result");
  if (outcome === "no_bids") must(sale.leader === null, "result");
  if (outcome === "won") sale.reserve.isNotIn(sale.price, Infinity);
  if (outcome === "reserve_not_met") sale.reserve.isNotIn(-Infinity, sale.price);
  sale.close = line;
}

function accept(sale: Sale): void {
  const outcome = sale.close?.outcome;
  must(outcome === "reserve_not_met" || (outcome === "won" && sale.terms.awardMode === "seller"), "order");
  sale.isAccepted = true;
}
