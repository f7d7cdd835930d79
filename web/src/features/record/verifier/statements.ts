import { must } from "./fault";
import { cents, fields, flag, hash, oneOf, orNull, parseObject, text, time, whole } from "./fields";
import type { Note } from "./notes";
import { readTerms } from "./terms";

/** What a file of receipts may hold. A checkpoint is a receipt without a bid. */
export type Statement = ReturnType<typeof readStatement>;
export type Receipt = Extract<Statement, { kind: "receipt" }>;
export type ReserveNote = Extract<Statement, { kind: "reserve" }>;
export type ReceiptBid = ReturnType<typeof readBid>;

export function readStatement({ lines }: Note) {
  must(lines.length === 2, "malformed");
  const note = parseObject(lines[1]);
  const sale = whole(note.sale);
  if (lines[0] === "encan reserve 1")
    return { kind: "reserve", sale, reserve: cents(note.reserve), salt: hash(note.salt) } as const;
  must(lines[0] === "encan receipt 1", "malformed");
  // The lot's name may have been corrected since, so nothing is compared with it.
  text(note.name);
  return {
    kind: "receipt",
    sale,
    terms: readTerms(note.terms),
    lines: whole(note.lines),
    hash: hash(note.hash),
    bid: orNull(note.bid, readBid),
  } as const;
}

function readBid(value: unknown) {
  const bid = fields(value);
  return {
    bidder: whole(bid.bidder),
    number: whole(bid.number),
    kind: oneOf(bid.kind, ["fixed", "auto"]),
    amount: cents(bid.amount),
    time: time(bid.time),
    outcome: oneOf(bid.outcome, ["leading", "outbid", "maximum_changed"]),
    byPlan: flag(bid.byPlan),
    requestId: orNull(bid.requestId, text),
  };
}
