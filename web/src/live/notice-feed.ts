import type { PrivateMessage } from "@/lib/api/models";
import type { Clock } from "@/lib/clock";
import { Emitter } from "@/lib/emitter";
import { isRecord } from "@/lib/is-record";
import type { Slot } from "@/lib/json-storage";
import { Throttle } from "@/lib/throttle";

/** A notice is dated before its commit, so one dated a little in the past may still be on its way. */
const COMMIT_MARGIN_MS = 10_000;
/** All the notices of that margin come again, and thousands of lots may have ended within it. */
const MOST_IDS = 10_000;
const SAVE_REST_MS = 100;

/** Hands on each private message once, and remembers from when to ask for missed ones, across reloads too. */
export class NoticeFeed {
  private readonly messages = new Emitter<PrivateMessage>();
  readonly subscribe = this.messages.subscribe;
  private readonly saving: Throttle;
  private seenIds = new Set<unknown>();
  private cursor: string | undefined;

  constructor(
    clock: Clock,
    private readonly slot: Slot,
  ) {
    this.saving = new Throttle(clock, SAVE_REST_MS, () =>
      slot.write({ since: this.cursor, seenIds: [...this.seenIds] }),
    );
    const saved = slot.read();
    if (!isRecord(saved)) return;
    if (Array.isArray(saved.seenIds)) this.seenIds = new Set(saved.seenIds);
    if (typeof saved.since === "string" && Date.parse(saved.since)) this.cursor = saved.since;
  }

  get since(): string | undefined {
    return this.cursor;
  }

  deliver(message: PrivateMessage): void {
    if (this.seenIds.has(message.id)) return;
    this.seenIds.add(message.id);
    if (this.seenIds.size > MOST_IDS) this.seenIds.delete(this.seenIds.values().next().value);
    this.saving.request();
    this.messages.emit(message);
  }

  /** The socket was delivering notices at this time of the server's. */
  receivingAt(serverMs: number): void {
    this.resumeFrom(new Date(serverMs - COMMIT_MARGIN_MS).toISOString());
  }

  resumeFrom(since: string): void {
    this.cursor = since;
    this.saving.request();
  }

  /** What one account has seen says nothing of the next. */
  reset(): void {
    this.seenIds.clear();
    this.cursor = undefined;
    this.slot.write(null);
  }
}
