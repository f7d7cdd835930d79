import { at, fail, must } from "./fault";
import {
  cents,
  type Fields,
  fields,
  flag,
  listOf,
  oneOf,
  orNull,
  parseObject,
  text,
  time,
  whole,
} from "./fields";
import type { Note } from "./notes";
import { readTerms } from "./terms";

const OUTCOMES = ["won", "reserve_not_met", "no_bids", "withdrawn"] as const;
const PARTS = ["name", "description", "details", "location", "practical", "pictures", "attachments"] as const;

export type Heading = ReturnType<typeof readHeading>;
export type Line = ReturnType<typeof readLine>;
export type LineOf<Type extends Line["type"]> = Extract<Line, { type: Type }>;

export function readHeading({ lines: [kind, second] }: Note) {
  must(kind === "encan record 1", "malformed");
  const heading = parseObject(second);
  return {
    sale: whole(heading.sale),
    name: text(heading.name),
    caveats: listOf(heading.caveats, fields).map((caveat) => ({
      kind: text(caveat.kind),
      time: time(caveat.time),
      text: text(caveat.text),
    })),
  };
}

/** The history's lines as they were signed, which is what its hashes are made of. */
export const historyOf = (note: Note): string[] => note.lines.slice(2);

export const readHistory = (note: Note): Line[] =>
  historyOf(note).map((line, index) => at({ line: index + 1 }, () => readLine(line, index + 1)));

function readLine(json: string, number: number) {
  const line = parseObject(json);
  return { number, time: time(line.time), ...readEvent(line) };
}

function readEvent(line: Fields) {
  const { type } = line;
  switch (type) {
    case "terms":
      return { type, terms: readTerms(line.terms) } as const;
    case "link":
      return { type, linked: flag(line.linked) } as const;
    case "bid":
      return {
        type,
        bidder: whole(line.bidder),
        amount: cents(line.amount),
        reply: orNull(line.reply, cents),
      } as const;
    case "cancellation":
      return {
        type,
        bidder: whole(line.bidder),
        reason: orNull(line.reason, text),
        also: listOf(line.also, whole),
        leader: orNull(line.leader, whole),
        price: cents(line.price),
      } as const;
    case "extension":
      return { type, end: time(line.end), ...readCause(line) } as const;
    case "hold":
      return { type, cause: oneOf(line.cause, ["restore", "outages"]) } as const;
    case "release":
      return { type, reason: orNull(line.reason, text) } as const;
    case "restore":
      return { type } as const;
    case "correction":
      return { type, part: oneOf(line.part, PARTS), note: orNull(line.note, text) } as const;
    case "close":
      return {
        type,
        outcome: oneOf(line.outcome, OUTCOMES),
        end: time(line.end),
        leader: orNull(line.leader, whole),
        price: orNull(line.price, cents),
        reason: orNull(line.reason, text),
      } as const;
    case "acceptance":
      return { type } as const;
    default:
      return fail("malformed");
  }
}

function readCause(line: Fields) {
  const { cause } = line;
  switch (cause) {
    case "outage":
      return { cause, from: time(line.from), to: time(line.to) } as const;
    case "administrator":
      return { cause, reason: orNull(line.reason, text) } as const;
    case "link":
      return { cause, sale: whole(line.sale) } as const;
    default:
      return fail("malformed");
  }
}
