import { ApiError, isOutage } from "@/lib/api/envelope";
import { type Clock, sleep } from "@/lib/clock";
import { toCents } from "@/lib/money/cents";
import { keyLines } from "../verifier/keys";
import { splitNotes } from "../verifier/notes";
import { readStatement } from "../verifier/statements";
import type { KeptReceipt, Shelf } from "./shelf";

export interface KeeperPorts {
  clock: Clock;
  shelf: Shelf;
  serverNow(): number;
  stillLoggedIn(): boolean;
  fetchReceipt(sale: number, requestId: string): Promise<string>;
  fetchReceipts(sale: number): Promise<string>;
  fetchKeyFile(): Promise<string>;
}

/** Whether a sale's kept receipts, in order of number, hold one that the site has heard of. */
type Expectation = (kept: KeptReceipt[]) => boolean;

const RETRY_DELAYS_MS = [1000, 4000, 15_000];
/** The news of a bid often comes just before its own receipt, and a plan's bids come in bursts. */
const GATHER_MS = 1500;
/** A tab asks for 200 sales a minute at most, which leaves several tabs under the account's limit of 1,200. */
const REST_MS = 300;

const mayPass = (error: unknown) => isOutage(error) || (error instanceof ApiError && error.status === 429);

/** Fetches one login's receipts and keeps them. It never fails: one that it misses is fetched by a later page. */
export class ReceiptKeeper {
  private expected = new Map<number, Expectation[]>();
  private isCatchingUp = false;

  constructor(private readonly ports: KeeperPorts) {}

  /** This tab has placed a bid. Its receipt does not wait behind the others. */
  async bidAccepted(sale: number, requestId: string): Promise<void> {
    let isKept = false;
    await this.persist(async () => {
      await this.keep(await this.ports.fetchReceipt(sale, requestId));
      isKept = true;
    });
    this.expect(sale, () => isKept);
  }

  /** The account has placed its `number`th bid in a sale, from any device or by a plan. */
  bidHeardOf(sale: number, number: number): void {
    this.expect(sale, (kept) => kept.some((receipt) => receipt.number >= number));
  }

  /** The account has bid in a running sale. `maximum` is in euros, and null once its bids are cancelled. */
  standingSeen(sale: number, maximum: number | null): void {
    this.expect(sale, (kept) => maximum === null || kept.at(-1)?.amount === toCents(maximum));
  }

  private expect(sale: number, expectation: Expectation): void {
    this.expected.set(sale, [...(this.expected.get(sale) ?? []), expectation]);
    if (!this.isCatchingUp) void this.catchUp();
  }

  private async catchUp(): Promise<void> {
    this.isCatchingUp = true;
    while (this.expected.size > 0) {
      await sleep(this.ports.clock, GATHER_MS);
      const round = this.expected;
      this.expected = new Map();
      for (const [sale, expectations] of round) await this.persist(() => this.complete(sale, expectations));
    }
    this.isCatchingUp = false;
  }

  private async complete(sale: number, expectations: Expectation[]): Promise<void> {
    const { shelf, clock, fetchReceipts } = this.ports;
    const kept = (await shelf.receipts(sale)).sort((a, b) => a.number - b.number || a.time - b.time);
    const hasNoGap = new Set(kept.map(({ number }) => number)).size === kept.at(-1)?.number;
    if (hasNoGap && expectations.every((isMet) => isMet(kept))) return this.keepKeysOf(kept);
    await fetchReceipts(sale)
      .then((file) => this.keep(file))
      .finally(() => sleep(clock, REST_MS));
  }

  private async keep(file: string): Promise<void> {
    const keptAt = this.ports.serverNow();
    const receipts = splitNotes(file).flatMap((note) => {
      const statement = readStatement(note);
      if (statement.kind !== "receipt" || !statement.bid) return [];
      const { number, amount, time } = statement.bid;
      return [{ sale: statement.sale, number, amount, time, signer: note.signer, keptAt, text: note.text }];
    });
    // The answer may be that of the account that logged in meanwhile.
    if (!this.ports.stillLoggedIn()) return;
    await this.ports.shelf.addReceipts(receipts);
    await this.keepKeysOf(receipts);
  }

  private async keepKeysOf(receipts: KeptReceipt[]): Promise<void> {
    const { shelf, fetchKeyFile, stillLoggedIn } = this.ports;
    const known = await shelf.keys();
    if (receipts.every(({ signer }) => known.some((line) => line.startsWith(`${signer}+`)))) return;
    const lines = keyLines(await fetchKeyFile());
    if (stillLoggedIn()) await shelf.addKeys(lines);
  }

  private async persist(task: () => Promise<void>): Promise<void> {
    for (let failures = 0; this.ports.stillLoggedIn(); failures++) {
      try {
        return await task();
      } catch (error) {
        const delayMs = RETRY_DELAYS_MS[failures];
        if (delayMs === undefined || !mayPass(error)) return;
        await sleep(this.ports.clock, delayMs);
      }
    }
  }
}
