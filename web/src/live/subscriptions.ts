import { type Cancel, type Clock, Timer } from "@/lib/clock";
import { type ClientMessage, MOST_SUBSCRIPTIONS } from "./protocol";
import { PushedStates } from "./pushed-states";

/** Gathers a page of cards into one message, and keeps any churn under the server's 50 messages a second. */
const BATCH_MS = 50;

/** The sales that the page follows, and what the current socket has been told of them. */
export class Subscriptions {
  readonly pushed = new PushedStates();
  private readonly followers = new Map<number, number>();
  /** Followed only while the page leaves room for them. */
  private readonly spareFollowers = new Map<number, number>();
  private readonly subscribed = new Set<number>();
  /** Asked for, with no state received yet. */
  private readonly awaited = new Set<number>();
  /** Refused or dropped for want of a login: worth asking for again once there is one. */
  private readonly denied = new Set<number>();
  private readonly batch: Timer;

  constructor(
    clock: Clock,
    private readonly send: (message: ClientMessage) => void,
  ) {
    this.batch = new Timer(clock);
  }

  /** Past the server's limit, the most recently followed sales win. */
  followed(): number[] {
    const spare = [...this.spareFollowers.keys()].filter((productId) => !this.followers.has(productId));
    return [...spare, ...this.followers.keys()].slice(-MOST_SUBSCRIPTIONS);
  }

  follow(productId: number): Cancel {
    this.count(this.followers, productId, 1);
    return () => this.count(this.followers, productId, -1);
  }

  followIfRoom(productId: number): Cancel {
    this.count(this.spareFollowers, productId, 1);
    return () => this.count(this.spareFollowers, productId, -1);
  }

  socketOpened(): void {
    this.subscribed.clear();
    this.pushed.clear();
    this.awaited.clear();
    this.denied.clear();
    this.flush();
  }

  /** True for the first state of a subscription, which shows that the server has taken it. */
  confirm(productId: number): boolean {
    return this.awaited.delete(productId);
  }

  refused(productId: number): void {
    if (this.subscribed.has(productId)) this.denied.add(productId);
  }

  /** The server drops private subscriptions with the login, without saying which they were. */
  loginLapsed(): void {
    for (const productId of this.subscribed) this.denied.add(productId);
  }

  loggedIn(): void {
    this.subscribe([...this.denied]);
    this.denied.clear();
  }

  private count(counts: Map<number, number>, productId: number, change: number): void {
    const followers = (counts.get(productId) ?? 0) + change;
    if (followers > 0) counts.set(productId, followers);
    else counts.delete(productId);
    if (!this.batch.pending) this.batch.set(BATCH_MS, () => this.flush());
  }

  private flush(): void {
    const wanted = new Set(this.followed());
    const left = [...this.subscribed].filter((productId) => !wanted.has(productId));
    const joined = [...wanted].filter((productId) => !this.subscribed.has(productId));
    for (const productId of left) {
      this.subscribed.delete(productId);
      this.pushed.delete(productId);
      this.awaited.delete(productId);
      this.denied.delete(productId);
    }
    for (const productId of joined) {
      this.subscribed.add(productId);
      this.awaited.add(productId);
    }

    if (left.length > 0) this.send({ type: "unsubscribe", productIds: left });
    this.subscribe(joined);
  }

  private subscribe(productIds: number[]): void {
    if (productIds.length > 0) this.send({ type: "subscribe", productIds, differences: true });
  }
}
