import { must } from "./fault";
import type { LineOf } from "./record";
import type { Sale } from "./sale";
import { next } from "./terms";

/** What a bid did. `target` is the price that would have been enough, if the maximum behind it allowed. */
export type Move =
  | { move: "opened"; target: number }
  | { move: "reached_reserve" }
  | { move: "outbid"; defender: number; defended: number; target: number }
  | { move: "overtook"; former: number; beaten: number; target: number };

export type BidEvent = LineOf<"bid"> & Move & { extendedTo: number | null };

export function applyBid(sale: Sale, line: LineOf<"bid">): BidEvent {
  const { time, bidder } = line;
  must(!sale.isHeld && time >= sale.terms.start && time < sale.end && time >= sale.lastBidTime, "bid_time");
  must(bidder >= 1 && bidder <= sale.highestBidder + 1, "order");
  sale.lastBidTime = time;
  sale.highestBidder = Math.max(sale.highestBidder, bidder);
  sale.receipted.delete(bidder);

  const base = sale.contenders.get(bidder)?.base ?? sale.price;
  const move = play(sale, line);
  if (move.move !== "reached_reserve")
    sale.contenders.set(bidder, { maximum: line.amount, rank: line.number, base });

  const slid = time + sale.terms.slidingMs;
  const extendedTo = slid > sale.end ? slid : null;
  sale.end = extendedTo ?? sale.end;
  return { ...line, ...move, extendedTo };
}

function play(sale: Sale, line: LineOf<"bid">): Move {
  const { bidder, amount, reply } = line;
  if (sale.leader === null) {
    must(reply === null && amount >= sale.price, "bid_amount");
    sale.leader = bidder;
    sale.price = amount;
    return { move: "opened", target: sale.terms.openingPrice };
  }
  if (sale.leader === bidder) {
    must(reply === null && amount > sale.price, "bid_amount");
    sale.reserve.is(amount);
    sale.price = amount;
    return { move: "reached_reserve" };
  }
  return reply !== null && reply >= amount
    ? defend(sale, sale.leader, amount, reply)
    : overtake(sale, sale.leader, line);
}

function defend(sale: Sale, leader: number, amount: number, reply: number): Move {
  const target = next(sale.terms, amount);
  must(amount >= next(sale.terms, sale.price) && reply <= target, "bid_amount");
  must(reply === target || reply >= sale.floor, "beaten_for_less");
  sale.reserve.isNotIn(sale.price, reply);
  sale.noteOffer(leader, reply);
  sale.price = reply;
  return { move: "outbid", defender: leader, defended: reply, target };
}

function overtake(sale: Sale, former: number, { bidder, amount, reply }: LineOf<"bid">): Move {
  const beaten = reply ?? sale.price;
  const target = next(sale.terms, beaten);
  must(reply === null || reply > sale.price, "bid_amount");
  must(amount > beaten && amount >= Math.min(next(sale.terms, sale.price), target), "bid_amount");
  must(beaten >= sale.floor, "beaten_for_less");
  sale.reserve.isNotIn(sale.price, beaten);
  sale.noteOffer(former, beaten);
  const contender = sale.contenders.get(former);
  if (contender) contender.maximum = beaten;
  sale.leader = bidder;
  sale.price = amount;
  return { move: "overtook", former, beaten, target };
}
