import type { Cancel, Clock } from "@/lib/clock";
import { Emitter } from "@/lib/emitter";
import type { Slot } from "@/lib/json-storage";
import { Observable } from "@/lib/observable";
import type { Session } from "@/lib/session/session";
import type { SiteEvent } from "./events";
import { Liveness } from "./liveness";
import { type PollApi, PollRounds } from "./poll-rounds";
import { Poller } from "./poller";
import { PrivateMessages } from "./private-messages";
import { type ClientMessage, parseServerMessage, type ServerMessage } from "./protocol";
import { salePhase } from "./sale-phase";
import { SaleStore } from "./sale-store";
import { ServerClock } from "./server-clock";
import { SocketLogin } from "./socket-login";
import { Subscriptions } from "./subscriptions";

export interface LinkPorts {
  clock: Clock;
  random(): number;
  session: Session;
  api: PollApi;
  noticeSlot: Slot;
}

/** One attempt at a socket. Whoever holds the real one fills in `send` and reports what happens to it. */
export interface SocketAttempt {
  readonly id: number;
  send?: (frame: string) => void;
  received(frame: unknown): void;
  closed(code: number): void;
}

export type LinkStatus = "connecting" | "live" | "polling" | "offline";

/** A busy socket is never silent, so it is also pinged this often to keep the clock and notice cursor fresh. */
const TIME_CHECK_MS = 60_000;

/** Keeps the tab in step with the server: by push while the socket answers, by polling while it does not. */
export class LiveLink {
  readonly status = new Observable<LinkStatus>("connecting");
  readonly attempt = new Observable<SocketAttempt | null>(null);
  readonly sales = new SaleStore();
  readonly events = new Emitter<SiteEvent>();
  /** When false, a tab whose socket is down only waits for the next one. */
  readonly pollingAllowed = new Observable(true);
  /** The server sends a hidden tab its prices once a second, which leaves more time for those who are looking. */
  readonly hidden = new Observable(false);
  readonly serverClock: ServerClock;
  readonly messages: PrivateMessages;
  readonly subscriptions: Subscriptions;
  readonly poller: Poller;

  private readonly liveness: Liveness;
  private readonly rounds: PollRounds;
  private readonly login: SocketLogin;
  /** When the socket was opened or pinged, for each hello or pong still due. They come back in order. */
  private askedAtMs: number[] = [];
  private timeCheckedAtMs = Number.NEGATIVE_INFINITY;
  private attempts = 0;
  private wasDown = false;

  constructor(private readonly ports: LinkPorts) {
    const { clock, random, session } = ports;
    const send = (message: ClientMessage) => this.send(message);
    this.serverClock = new ServerClock(clock);
    this.subscriptions = new Subscriptions(clock, send);
    const { sales, subscriptions, events } = this;
    this.messages = new PrivateMessages({ clock, slot: ports.noticeSlot, sales, subscriptions, events });
    this.rounds = new PollRounds({ ...ports, sales, subscriptions, events, messages: this.messages });
    this.poller = new Poller(clock, () => this.pollRound());
    this.login = new SocketLogin(clock, session, () => this.noticesSince(), send);
    this.liveness = new Liveness({
      clock,
      random,
      open: () => this.open(),
      drop: () => this.drop(),
      ping: () => this.ping(),
      aSaleEndsSoon: () => this.aSaleEndsSoon(),
    });
    session.setExpiryClock(() => this.serverClock.now());
    this.sales.stageChanged.subscribe(() => this.events.emit({ type: "stageChanged" }));
    this.sales.finished.subscribe(({ productId }) => this.events.emit({ type: "saleFinished", productId }));
    this.liveness.health.subscribe(() => this.healthChanged());
    this.pollingAllowed.subscribe(() => this.healthChanged());
    this.hidden.subscribe(() => this.tellVisibility());
    this.poller.reachable.subscribe(() => this.publishStatus());
  }

  start(): Cancel {
    const { session } = this.ports;
    const stops = [
      session.loginId.subscribe(() => this.accountChanged()),
      session.currentToken.subscribe(() => void this.login.sendToken()),
    ];
    this.liveness.connect();
    return () => {
      for (const stop of stops) stop();
      this.liveness.stop();
    };
  }

  /** After sleep, a change of network or a return to the tab. A pong proves that no frame was missed. */
  resynchronise(): void {
    this.ports.session.reload();
    this.liveness.wake();
    void this.login.sendToken();
    void this.poller.pollNow();
  }

  /** The browser's word is only a hint: the poll that follows tells whether the server is out of reach. */
  networkLost(): void {
    this.liveness.lost();
    void this.poller.pollNow();
  }

  /** The server's time, asked for first if this tab has yet to learn it. Null if it cannot be had. */
  async serverTime(): Promise<number | null> {
    if (!this.serverClock.synchronised) await this.pollTime().catch(() => undefined);
    return this.serverClock.synchronised ? this.serverClock.now() : null;
  }

  private open(): void {
    this.login.socketDropped();
    this.askedAtMs = [this.ports.clock.now()];
    const attempt: SocketAttempt = {
      id: ++this.attempts,
      received: (frame) => {
        const message = this.attempt.get() === attempt && parseServerMessage(frame);
        if (message) this.receive(message);
      },
      closed: (code) => {
        if (this.attempt.get() === attempt) this.liveness.lost(code);
      },
    };
    this.attempt.set(attempt);
  }

  private drop(): void {
    this.login.socketDropped();
    this.attempt.set(null);
  }

  private send(message: ClientMessage): void {
    this.attempt.get()?.send?.(JSON.stringify(message));
  }

  private tellVisibility(): void {
    this.send({ type: "visibility", hidden: this.hidden.get() });
  }

  private ping(): void {
    this.timeCheckedAtMs = this.ports.clock.now();
    this.askedAtMs.push(this.timeCheckedAtMs);
    this.send({ type: "ping" });
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "hello":
        this.readTime(message.serverTime, this.askedAtMs.shift());
        if (this.hidden.get()) this.tellVisibility();
        this.subscriptions.socketOpened();
        this.login.socketOpened();
        // The hello's round trip includes the handshake; a ping measures the clock more closely.
        this.ping();
        break;
      case "pong":
        this.readTime(message.serverTime, this.askedAtMs.shift());
        if (this.login.receivingNotices) this.messages.feed.receivingAt(Date.parse(message.serverTime));
        break;
      case "authenticated":
        this.login.tokenAccepted();
        this.subscriptions.loggedIn();
        break;
      case "sale":
        this.subscriptions.pushed.set(message.state.productId, message.state);
        this.sales.put(message.state);
        if (this.subscriptions.confirm(message.state.productId))
          this.events.emit({ type: "subscribed", productId: message.state.productId });
        break;
      case "diff": {
        const state = this.subscriptions.pushed.apply(message);
        if (state) this.sales.put(state);
        break;
      }
      case "saleChanged":
        this.events.emit({ type: "listingChanged", productId: message.productId });
        break;
      case "outbid":
      case "notice":
      case "ownBid":
      case "account":
        this.messages.receive(message);
        break;
      case "error":
        this.receiveError(message.code, message.productId);
        break;
    }
    this.liveness.heard();
    if (this.timeCheckIsDue()) this.ping();
  }

  private receiveError(code: string, productId: number | undefined): void {
    if (code === "product_not_found" && productId !== undefined) this.subscriptions.refused(productId);
    if (code === "invalid_token" || code === "token_expired") {
      this.subscriptions.loginLapsed();
      this.login.tokenRefused();
    }
  }

  private readTime(serverTime: string, askedAtMs: number | undefined): void {
    this.timeCheckedAtMs = this.ports.clock.now();
    if (askedAtMs !== undefined) this.serverClock.measure(serverTime, askedAtMs);
  }

  private timeCheckIsDue(): boolean {
    return Math.abs(this.ports.clock.now() - this.timeCheckedAtMs) >= TIME_CHECK_MS;
  }

  private noticesSince(): string | undefined {
    if (!this.messages.feed.since) this.messages.feed.receivingAt(this.serverClock.now());
    return this.messages.feed.since;
  }

  private aSaleEndsSoon(): boolean {
    return this.subscriptions.followed().some((productId) => {
      const state = this.sales.get(productId);
      const phase = state && salePhase(state, this.serverClock.now());
      return phase === "ending" || phase === "closing";
    });
  }

  private accountChanged(): void {
    this.messages.reset();
    this.sales.clear();
    // The protocol has no logout: only a new socket stops the former account's notices.
    if (this.login.hasSentToken) this.liveness.connect();
  }

  private healthChanged(): void {
    const health = this.liveness.health.get();
    const recovered = health === "up" && this.wasDown;
    if (health === "down" && !this.wasDown) this.rounds.begin();
    this.wasDown = health === "down";
    if (this.shouldPoll()) this.poller.start();
    else this.poller.stop();
    this.publishStatus();
    if (recovered) this.events.emit({ type: "listingsMissed" });
  }

  private shouldPoll(): boolean {
    return this.liveness.health.get() === "down" && this.pollingAllowed.get();
  }

  private publishStatus(): void {
    const health = this.liveness.health.get();
    if (this.shouldPoll()) this.status.set(this.poller.reachable.get() ? "polling" : "offline");
    else this.status.set(health === "up" ? "live" : "connecting");
  }

  private pollRound(): Promise<void>[] {
    const requests = this.rounds.next();
    // With nothing else to ask, the time still tells whether the server can be reached.
    if (requests.length === 0 || this.timeCheckIsDue()) requests.push(this.pollTime());
    return requests;
  }

  private async pollTime(): Promise<void> {
    const askedAtMs = this.ports.clock.now();
    this.readTime(await this.ports.api.time(), askedAtMs);
  }
}
