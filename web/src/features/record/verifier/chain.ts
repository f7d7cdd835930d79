import { type Bytes, sha256, utf8 } from "./bytes";

/** The hash at each line of a history, from 0. */
export async function hashChain(sale: number, history: string[]): Promise<Bytes[]> {
  let hash = await sha256(utf8(`encan sale ${sale}`));
  const hashes = [hash];
  for (const line of history) {
    hash = await sha256(hash, utf8(line));
    hashes.push(hash);
  }
  return hashes;
}
