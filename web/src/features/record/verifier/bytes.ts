import { must } from "./fault";

export type Bytes = Uint8Array<ArrayBuffer>;

const encoder = new TextEncoder();

export const utf8 = (text: string): Bytes => encoder.encode(text);

export const toHex = (bytes: Bytes): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** `atob` alone would also take spaces, missing padding and stray bits. */
export function fromBase64(text: string, length: number): Bytes {
  must(/^(?:[A-Za-z\d+/]{4})*(?:[A-Za-z\d+/]{2}[A-Za-z\d+/=]=)?$/.test(text), "malformed");
  const binary = atob(text);
  must(binary.length === length && btoa(binary) === text, "malformed");
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

export async function sha256(first: Bytes, second: Bytes = new Uint8Array()): Promise<Bytes> {
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return new Uint8Array(await crypto.subtle.digest("SHA-256", joined));
}
