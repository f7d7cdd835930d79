import { ApiError } from "@/lib/api/envelope";
import { isRecord } from "@/lib/is-record";
import type { Slot } from "@/lib/json-storage";
import type { NewPushSubscription, PushSettings, PushTopic } from "./models";

export interface BrowserSubscription extends Omit<NewPushSubscription, "topics"> {
  /** The server's key that it was made for. */
  publicKey: string;
}

export interface PushBrowser {
  permission(): NotificationPermission;
  subscription(): Promise<BrowserSubscription | null>;
  /** Replaces any subscription with a new one. Null if the browser's push service gives none. */
  subscribe(publicKey: string): Promise<BrowserSubscription | null>;
  /** Also takes back the notifications on show. */
  unsubscribe(): Promise<void>;
}

export interface PushPorts {
  /** Null for a visitor. */
  userId: number | null;
  /** Shared by every tab. */
  choice: Slot;
  browser: PushBrowser;
  server: {
    read(): Promise<PushSettings>;
    save(subscription: NewPushSubscription): Promise<unknown>;
    remove(): Promise<unknown>;
  };
  /** Runs a task while no other tab does. */
  exclusively<Value>(task: () => Promise<Value>): Promise<Value>;
}

export type PushState =
  | { type: "on"; topics: PushTopic[] }
  | { type: "off" | "blocked" }
  /** The browser could not subscribe. */
  | { type: "failed" }
  /** The server does not send to this browser's push service. */
  | { type: "unknownService" };

/**
 * Keeps three things in step: the user's choice, the browser's subscription and the server's copy of it.
 * The state is "on" only when the server holds the very subscription that the browser has.
 */
export class PushDevice {
  constructor(private readonly ports: PushPorts) {}

  /** Mends a subscription that was lost or changed, and ends one that this account did not ask for. */
  check(): Promise<PushState> {
    return this.ports.exclusively(async () => {
      const choice = this.ports.choice.read();
      if (choice === null) return this.offState();
      const isOwn = isRecord(choice) && choice.userId === this.ports.userId;
      return isOwn && Array.isArray(choice.topics) && this.isAllowed()
        ? this.subscribe(choice.topics)
        : this.end();
    });
  }

  /** No topic at all turns the notifications off. */
  choose(topics: PushTopic[]): Promise<PushState> {
    const { userId, choice, browser, exclusively } = this.ports;
    return exclusively(async () => {
      if (topics.length === 0 || !this.isAllowed()) return this.end();
      try {
        const state = await this.subscribe(topics);
        if (state.type === "on") choice.write({ userId, topics });
        return state;
      } finally {
        // The server may have saved it though its answer was lost, and would push while the switch says "off".
        if (choice.read() === null) await browser.unsubscribe();
      }
    });
  }

  private async subscribe(topics: PushTopic[]): Promise<PushState> {
    const { browser, server } = this.ports;
    const [{ publicKey, subscription: saved }, held] = await Promise.all([
      server.read(),
      browser.subscription(),
    ]);
    // One that the server has no more may be one that it found dead, or that a former login made.
    const current = saved && held?.publicKey === publicKey ? held : await browser.subscribe(publicKey);
    if (!current) return { type: "failed" };

    const { endpoint, keys } = current;
    try {
      if (saved?.endpoint !== endpoint || !areSame(saved.topics, topics))
        await server.save({ endpoint, keys, topics });
    } catch (error) {
      if (error instanceof ApiError && error.field === "endpoint") return { type: "unknownService" };
      throw error;
    }
    return { type: "on", topics };
  }

  private async end(): Promise<PushState> {
    const { userId, choice, browser, server } = this.ports;
    await browser.unsubscribe();
    // A server that is not told learns it from the push service, at its next push.
    if (userId !== null) await server.remove().catch(() => undefined);
    choice.write(null);
    return this.offState();
  }

  private isAllowed(): boolean {
    return this.ports.browser.permission() === "granted";
  }

  private offState(): PushState {
    return { type: this.ports.browser.permission() === "denied" ? "blocked" : "off" };
  }
}

const areSame = (some: PushTopic[], others: PushTopic[]) =>
  some.length === others.length && some.every((topic) => others.includes(topic));
