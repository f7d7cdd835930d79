import type { SaleEvent } from "./apply-line";
import { unreceiptedBids } from "./apply-receipt";
import { sha256, toHex, utf8 } from "./bytes";
import { hashChain } from "./chain";
import { at, type Fault, FaultError, fail, must } from "./fault";
import { checkSignature, type Key, readKeys } from "./keys";
import { type Note, splitNotes } from "./notes";
import { type Heading, historyOf, type LineOf, readHeading, readHistory } from "./record";
import { replay } from "./replay";
import type { Remark, Sale } from "./sale";
import { type Receipt, type ReserveNote, readStatement, type Statement } from "./statements";
import type { Terms } from "./terms";

// This folder follows docs/record-format.md, and shares nothing with the server's verifier or its engine.

export interface Files {
  key: string;
  record: string;
  /** Each holds receipts, checkpoints or a reserve note. */
  receipts: string[];
}

/** A sale that has passed the check. Amounts are in cents, and times in milliseconds. */
export interface VerifiedSale {
  heading: Heading;
  fingerprint: string;
  terms: Terms;
  events: SaleEvent[];
  close: LineOf<"close">;
  isAccepted: boolean;
  receipts: Receipt[];
  remarks: Remark[];
}

/** A failure has the heading if the record's signature is good, since a caveat may explain it. */
export type Verdict = ({ ok: true } & VerifiedSale) | { ok: false; fault: Fault; heading: Heading | null };

/** Rejects only if WebCrypto does, which says nothing of the files. */
export async function verify(files: Files): Promise<Verdict> {
  let heading: Heading | null = null;
  try {
    const keys = await readKeys(files.key);
    const [record, ...others] = at({ file: "record" }, () => splitNotes(files.record));
    if (!record || others.length > 0) fail("malformed", { file: "record" });
    await checkSignature(record, keys, "record");
    heading = at({ file: "record" }, () => readHeading(record));
    const statements: Statement[][] = [];
    for (const file of files.receipts) statements.push(await openStatements(file, keys, heading.sale));
    return { ok: true, ...(await checkHistory(record, heading, statements.flat())) };
  } catch (error) {
    if (error instanceof FaultError) return { ok: false, fault: error.fault, heading };
    throw error;
  }
}

async function openStatements(file: string, keys: Key[], sale: number): Promise<Statement[]> {
  const notes = at({ file: "receipts" }, () => splitNotes(file));
  await Promise.all(notes.map((note) => checkSignature(note, keys, "receipts")));
  const ofSale = at({ file: "receipts" }, () => notes.map(readStatement)).filter(
    (note) => note.sale === sale,
  );
  must(ofSale.length > 0, "foreign_receipts");
  return ofSale;
}

async function checkHistory(record: Note, heading: Heading, statements: Statement[]): Promise<VerifiedSale> {
  const history = at({ file: "record" }, () => readHistory(record));
  const hashes = await hashChain(heading.sale, historyOf(record));
  const hashAt = (line: number) => toHex(hashes[line] ?? new Uint8Array());

  // A rewritten history may break a rule as well, but this tells its reader more.
  const receipts = statements.filter((statement) => statement.kind === "receipt");
  for (const { lines, hash } of receipts)
    if (lines === 0 || hashAt(lines) !== hash) fail("rewritten", { line: lines });

  const { sale, events } = replay(history, receipts);
  const { terms, close, isAccepted } = sale;
  const remarks = [...sale.remarks, ...unreceiptedBids(events, receipts)];
  must(close, "order");
  await checkReserve(
    sale,
    statements.filter((statement) => statement.kind === "reserve"),
  );
  return { heading, fingerprint: hashAt(close.number), terms, events, close, isAccepted, receipts, remarks };
}

async function checkReserve({ terms, reserve: clues }: Sale, notes: ReserveNote[]): Promise<void> {
  for (const { sale, salt, reserve } of notes) {
    const commitment = toHex(await sha256(utf8(`encan reserve ${sale} ${salt} ${reserve}`)));
    must(commitment === terms.reserve?.commitment, "reserve_note");
  }
  const known = terms.reserve ? (terms.reserve.amount ?? notes[0]?.reserve) : 0;
  if (known === undefined) clues.checkHidden(terms.openingPrice);
  else clues.checkKnown(known);
}
