import { newSigner, sha256 } from "./signer.ts";

type Line = Record<string, unknown>;

export const signer = newSigner();

/** So many seconds into a sale that is announced to last an hour. */
export const second = (seconds: number) => new Date(Date.UTC(2027, 0, 15, 8) + seconds * 1000).toISOString();

/** Opens at 1,000 € and rises by 100 €, unless told otherwise. */
export const terms = (changes: Line = {}) => ({
  type: "terms",
  time: second(0),
  terms: {
    openingPrice: 1000,
    start: second(0),
    end: second(3600),
    steps: [{ from: 0, step: 100 }],
    slidingMs: 120_000,
    reserve: null,
    professionalsOnly: false,
    deposit: null,
    needsAuthorization: false,
    vatRegime: "none",
    awardMode: "automatic",
    legalMode: "brokerage",
    ...changes,
  },
});

export const line = (type: string, fields: Line = {}): Line => ({ type, time: second(1), ...fields });

export const bid = (bidder: number, amount: number, reply?: number) => line("bid", { bidder, amount, reply });

export const cancellation = (bidder: number, leader: number | null, price: number, also: number[] = []) =>
  line("cancellation", { bidder, leader, price, also, reason: "Motif fictif" });

export const close = (leader: number | null, price: number | null, changes: Line = {}) =>
  line("close", {
    time: second(9000),
    outcome: "won",
    end: second(3600),
    leader,
    price,
    reason: null,
    ...changes,
  });

export const recordOf = (history: Line[], sale = 412) =>
  signer.sign([
    "encan record 1",
    ...[{ sale, name: "Tracteur fictif", caveats: [] }, ...history].map((line) => JSON.stringify(line)),
  ]);

/** The receipt of a bid that was placed when the history had these lines. By default it is bidder 1's first. */
export function receiptOf(history: Line[], bid: Line, sale = 412): string {
  const hash = history.reduce<Buffer>(
    (hash, line) => sha256(hash, JSON.stringify(line)),
    sha256(`encan sale ${sale}`),
  );
  const receipt = {
    sale,
    name: "Tracteur fictif",
    terms: history.findLast(({ type }) => type === "terms")?.terms,
    lines: history.length,
    hash: hash.toString("hex"),
    bid: {
      bidder: 1,
      number: 1,
      kind: "auto",
      time: second(1),
      outcome: "leading",
      byPlan: false,
      requestId: "r",
      ...bid,
    },
  };
  return signer.sign(["encan receipt 1", JSON.stringify(receipt)]);
}

export const filesOf = (history: Line[], ...receipts: string[]) => ({
  key: signer.keyFile,
  record: recordOf(history),
  receipts,
});
