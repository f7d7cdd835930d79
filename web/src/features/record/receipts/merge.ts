import { keyLines } from "../verifier/keys";
import { splitNotes } from "../verifier/notes";
import { readStatement } from "../verifier/statements";
import type { KeptReceipt } from "./shelf";

/** What each note of a file states, whichever key signed it and whatever the lot was then called. */
const statementsOf = (file: string) =>
  splitNotes(file).map((note) => [JSON.stringify(readStatement(note)), note.text] as const);

/** The kept receipts, and those of the server that say something else. */
export function mergeReceipts(kept: KeptReceipt[], served: string): string {
  const notes = new Map<string, string>();
  for (const file of [...kept.map(({ text }) => text), served]) {
    try {
      for (const [statement, text] of statementsOf(file))
        if (!notes.has(statement)) notes.set(statement, text);
    } catch {
      // What cannot be read is passed on whole, for a verifier to refuse.
      notes.set(file, file);
    }
  }
  return [...notes.values()].join("\n");
}

/** The server's keys, and those that were kept and that it no longer lists. */
export const mergeKeys = (kept: string[], served: string): string =>
  [...new Set([...keyLines(served), ...kept])].map((line) => `${line}\n`).join("");
