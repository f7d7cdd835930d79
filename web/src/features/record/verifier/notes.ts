import { type Bytes, fromBase64, toHex } from "./bytes";
import { must } from "./fault";

export interface Note {
  /** What is signed, line by line. The first names the note's kind. */
  lines: string[];
  /** `NAME+ID`, as the line of its key starts. */
  signer: string;
  signature: Bytes;
  /** The whole note, as it stands in a file. */
  text: string;
}

const KEY_ID_BYTES = 4;
const SIGNATURE_BYTES = 64;

export const linesOf = (file: string): string[] =>
  file
    .replace(/^\uFEFF/, "")
    .split(/\r?\n/)
    .map(trimBlanks);

/** `trim` would take other spaces too, and a regular expression would crawl through a long run of them. */
function trimBlanks(line: string): string {
  const isBlank = (index: number) => line[index] === " " || line[index] === "\t";
  let [start, end] = [0, line.length];
  while (isBlank(start)) start++;
  while (end > start && isBlank(end - 1)) end--;
  return line.slice(start, end);
}

/** Cuts a file into its notes. It checks no signature. */
export function splitNotes(file: string): Note[] {
  const all = linesOf(file);
  const notes: Note[] = [];
  for (let start = 0; start < all.length; start++) {
    if (all[start] === "") continue;
    const gap = all.indexOf("", start);
    const [, name, encoded] = /^— (\S+) (\S+)$/.exec(all[gap + 1] ?? "") ?? [];
    must(gap > 0 && name && encoded, "malformed");
    const bytes = fromBase64(encoded, KEY_ID_BYTES + SIGNATURE_BYTES);
    notes.push({
      lines: all.slice(start, gap),
      signer: `${name}+${toHex(bytes.slice(0, KEY_ID_BYTES))}`,
      signature: bytes.slice(KEY_ID_BYTES),
      text: `${all.slice(start, gap + 2).join("\n")}\n`,
    });
    start = gap + 1;
  }
  return notes;
}
