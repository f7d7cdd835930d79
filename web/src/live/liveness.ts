import { type Clock, Timer } from "@/lib/clock";
import { Observable } from "@/lib/observable";
import { CloseCode } from "./protocol";

export interface LivenessPorts {
  clock: Clock;
  /** In [0, 1). */
  random(): number;
  /** Opens a new socket, dropping the current one. */
  open(): void;
  drop(): void;
  ping(): void;
  aSaleEndsSoon(): boolean;
}

/** `unknown` lasts until the first socket answers or fails to. */
export type Health = "unknown" | "up" | "down";

type Phase = "idle" | "connecting" | "listening" | "probing" | "waiting";

const SILENCE_MS = 20_000;
const SILENCE_NEAR_END_MS = 5000;
const ANSWER_MS = 3000;
/** A handshake on a poor link may outlast ANSWER_MS: polling starts, but the socket gets this long in all. */
const HANDSHAKE_MS = 10_000;
const RECHECK_MS = 1000;
/** A socket must last this long to reset the backoff, or a server that greets and hangs up is hammered. */
const STABLE_MS = 10_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 10_000;
/** Every client hears these at the same moment, so their return is spread wider. */
const RETRY_AFTER_CLOSE_MS: Record<number, number> = {
  [CloseCode.restart]: 4000,
  [CloseCode.tryAgainLater]: LONGEST_RETRY_MS,
  [CloseCode.flood]: LONGEST_RETRY_MS,
};

/** Decides when the socket can be trusted, and when to ping it, give it up and open another. */
export class Liveness {
  readonly health = new Observable<Health>("unknown");
  private readonly timer: Timer;
  private phase: Phase = "idle";
  private failures = 0;
  private greetedAtMs = 0;
  private heardAtMs = 0;

  constructor(private readonly ports: LivenessPorts) {
    this.timer = new Timer(ports.clock);
  }

  connect(): void {
    this.enter("connecting", ANSWER_MS, () => {
      this.enter("connecting", HANDSHAKE_MS - ANSWER_MS, () => this.lost());
      this.health.set("down");
    });
    this.ports.open();
  }

  stop(): void {
    this.phase = "idle";
    this.timer.clear();
    this.ports.drop();
    this.health.set("unknown");
  }

  /** Any frame proves the link. */
  heard(): void {
    this.heardAtMs = this.ports.clock.now();
    if (this.phase === "connecting") this.greetedAtMs = this.heardAtMs;
    if (this.phase !== "connecting" && this.phase !== "probing") return;
    this.listen();
    this.health.set("up");
  }

  lost(closeCode?: number): void {
    if (this.phase === "idle" || this.phase === "waiting") return;
    if (this.phase !== "connecting" && this.heardAtMs - this.greetedAtMs >= STABLE_MS) this.failures = 0;
    const backoffMs = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS);
    const spanMs = Math.max(backoffMs, RETRY_AFTER_CLOSE_MS[closeCode ?? 0] ?? 0);

    this.enter("waiting", spanMs * (0.25 + 0.75 * this.ports.random()), () => this.connect());
    this.ports.drop();
    this.health.set("down");
  }

  /** The device slept or changed network, so what is known of the link is stale. */
  wake(): void {
    if (this.phase === "listening") this.probe();
    else if (this.phase === "waiting") this.connect();
  }

  private listen(): void {
    // The absolute value keeps a device clock that was set back from hiding a silence.
    const silentMs = Math.abs(this.ports.clock.now() - this.heardAtMs);
    const leftMs = (this.ports.aSaleEndsSoon() ? SILENCE_NEAR_END_MS : SILENCE_MS) - silentMs;
    if (leftMs <= 0) this.probe();
    else this.enter("listening", Math.min(leftMs, RECHECK_MS), () => this.listen());
  }

  private probe(): void {
    this.enter("probing", ANSWER_MS, () => this.lost());
    this.ports.ping();
  }

  private enter(phase: Phase, timeoutMs: number, onTimeout: () => void): void {
    this.phase = phase;
    this.timer.set(timeoutMs, onTimeout);
  }
}
