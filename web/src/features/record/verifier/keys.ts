import { fromBase64, sha256, toHex, utf8 } from "./bytes";
import { at, type FileKind, fail, must } from "./fault";
import { linesOf, type Note } from "./notes";

const ALGORITHM = "Ed25519";
const ALGORITHM_BYTE = 1;
const KEY_BYTES = 33;

export interface Key {
  signer: string;
  key: CryptoKey;
}

export const keyLines = (file: string): string[] => linesOf(file).filter((line) => line !== "");

export async function readKeys(file: string): Promise<Key[]> {
  const lines = keyLines(file);
  if (lines.length === 0) fail("malformed", { file: "key" });
  return Promise.all(lines.map(readKey));
}

async function readKey(line: string): Promise<Key> {
  const [, name = "", id, encoded = ""] = /^([^+]+)\+([^+]+)\+(.+)$/.exec(line) ?? [];
  const bytes = at({ file: "key" }, () => fromBase64(encoded, KEY_BYTES));
  const trueId = toHex((await sha256(utf8(`${name}\n`), bytes)).slice(0, 4));
  at({ file: "key" }, () => must(bytes[0] === ALGORITHM_BYTE && id === trueId, "malformed"));
  const key = await crypto.subtle
    .importKey("raw", bytes.slice(1), ALGORITHM, false, ["verify"])
    .catch((error) =>
      error?.name === "DataError" ? fail("malformed", { file: "key" }) : Promise.reject(error),
    );
  return { signer: `${name}+${id}`, key };
}

export async function checkSignature(note: Note, keys: Key[], file: FileKind): Promise<void> {
  const signed = utf8(`${note.lines.join("\n")}\n`);
  for (const { signer, key } of keys)
    if (signer === note.signer && (await crypto.subtle.verify(ALGORITHM, key, note.signature, signed)))
      return;
  fail("signature", { file });
}
