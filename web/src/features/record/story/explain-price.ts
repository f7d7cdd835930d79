import type { BidEvent } from "../verifier/bid";
import type { VerifiedSale } from "../verifier/verify";
import type { Words } from "./words";

/** Why the price is what it is: the line that set it last, and what the reserve made of it. */
export function explainPrice(sale: VerifiedSale, words: Words): string[] {
  const { t, money } = words;
  if (sale.close.price === null) return [];
  const last = sale.events.findLast((event) => event.type === "bid" || event.type === "cancellation");
  const price = money(sale.close.price);
  return [
    t("story::opening", { price: money(sale.terms.openingPrice) }),
    last?.type === "bid" ? explainBid(last, sale, words) : t("story::recalculated", { price }),
    ...explainReserve(sale, words),
  ];
}

function explainBid(bid: BidEvent, { terms }: VerifiedSale, { t, money }: Words): string {
  const price = money(bid.move === "outbid" ? bid.defended : bid.amount);
  if (bid.move === "reached_reserve") return t("story::raisedToReserve", { price });
  if (bid.move !== "outbid" && bid.amount > bid.target) {
    // A record does not tell a fixed bid from a maximum that the reserve drew up.
    const mayBeReserve = terms.reserve !== null && (terms.reserve.amount ?? bid.amount) === bid.amount;
    const before =
      bid.move === "overtook" ? t("story::rival", { rival: money(bid.beaten) }) : t("story::alone");
    return `${before} ${t(mayBeReserve ? "story::outrightOrReserve" : "story::outright", { price })}`;
  }
  if (bid.move === "opened") return `${t("story::alone")} ${t("story::stayedAtOpening")}`;

  const [rival, paid] = bid.move === "outbid" ? [bid.amount, bid.defended] : [bid.beaten, bid.amount];
  const step = money(bid.target - rival);
  let how = t("story::lessThanAStep", { price, step });
  if (paid === bid.target) how = t("story::oneStep", { price, step });
  if (paid === rival) how = t("story::tie");
  return `${t("story::rival", { rival: money(rival) })} ${how}`;
}

function explainReserve({ terms: { reserve }, close }: VerifiedSale, { t, money }: Words): string[] {
  if (!reserve) return [];
  const isMet = close.outcome === "won";
  if (reserve.amount === null) return [t(isMet ? "story::hiddenReserveMet" : "story::hiddenReserveMissed")];
  return [t(isMet ? "story::reserveMet" : "story::reserveMissed", { reserve: money(reserve.amount) })];
}
