import { createHash, generateKeyPairSync, sign } from "node:crypto";

const NAME = "encheres.example.org";

export const sha256 = (...parts: (string | Buffer)[]): Buffer =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest();

/** The signed lines of a file's first note. */
export const signedLines = (file: string): string[] => file.slice(0, file.indexOf("\n\n")).split("\n");

/** A marketplace's key, with which a test signs whatever it likes. */
export function newSigner() {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const bytes = Buffer.concat([
    Buffer.of(1),
    publicKey.export({ type: "spki", format: "der" }).subarray(-32),
  ]);
  const id = sha256(`${NAME}\n`, bytes).subarray(0, 4);
  return {
    keyFile: `${NAME}+${id.toString("hex")}+${bytes.toString("base64")}\n`,
    sign(lines: string[]): string {
      const text = `${lines.join("\n")}\n`;
      const signature = Buffer.concat([id, sign(null, Buffer.from(text), privateKey)]);
      return `${text}\n— ${NAME} ${signature.toString("base64")}\n`;
    },
  };
}
