import type { PrivateMessage } from "@/lib/api/models";
import { Emitter } from "@/lib/emitter";
import { isRecord } from "@/lib/is-record";
import type { Slot } from "@/lib/json-storage";

/** A notice is dated before its commit, so one dated a little in the past may still be on its way. */
const COMMIT_MARGIN_MS = 10_000;
const MOST_IDS = 500;

/** Hands on each private message once, and remembers from when to ask for missed ones, across reloads too. */
export class NoticeFeed {
  private readonly messages = new Emitter<PrivateMessage>();
  readonly subscribe = this.messages.subscribe;
  private seenIds: unknown[] = [];
  private cursor: string | undefined;

  constructor(private readonly slot: Slot) {
    const saved = slot.read();
    if (!isRecord(saved)) return;
    if (Array.isArray(saved.seenIds)) this.seenIds = saved.seenIds;
    if (typeof saved.since === "string" && Date.parse(saved.since)) this.cursor = saved.since;
  }

  get since(): string | undefined {
    return this.cursor;
  }

  deliver(message: PrivateMessage): void {
    if (this.seenIds.includes(message.id)) return;
    this.seenIds = [...this.seenIds, message.id].slice(-MOST_IDS);
    this.save();
    this.messages.emit(message);
  }

  /** The socket was delivering notices at this time of the server's. */
  receivingAt(serverMs: number): void {
    this.resumeFrom(new Date(serverMs - COMMIT_MARGIN_MS).toISOString());
  }

  resumeFrom(since: string): void {
    this.cursor = since;
    this.save();
  }

  /** What one account has seen says nothing of the next. */
  reset(): void {
    this.seenIds = [];
    this.cursor = undefined;
    this.slot.write(null);
  }

  private save(): void {
    this.slot.write({ since: this.cursor, seenIds: this.seenIds });
  }
}
