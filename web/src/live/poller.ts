import { isOutage } from "@/lib/api/envelope";
import { type Clock, Timer } from "@/lib/clock";
import { Observable } from "@/lib/observable";

const POLLING_INTERVAL_MS = 3000;

/** Repeats a round of requests on a steady beat, one round at a time. */
export class Poller {
  /** False while no request of the last round got an answer. */
  readonly reachable = new Observable(true);
  readonly intervalMs = new Observable(POLLING_INTERVAL_MS);
  private readonly timer: Timer;
  private active = false;
  private inFlight = false;

  constructor(
    private readonly clock: Clock,
    private readonly requests: () => Promise<void>[],
  ) {
    this.timer = new Timer(clock);
  }

  start(): void {
    if (this.active) return;
    this.active = true;
    void this.pollNow();
  }

  stop(): void {
    this.active = false;
    this.timer.clear();
    this.reachable.set(true);
  }

  async pollNow(): Promise<void> {
    if (!this.active || this.inFlight) return;
    this.timer.clear();
    this.inFlight = true;
    const startedAtMs = this.clock.now();
    const results = await Promise.allSettled(this.requests());
    this.inFlight = false;
    if (!this.active) return;

    const tookMs = Math.abs(this.clock.now() - startedAtMs);
    this.timer.set(Math.max(0, this.intervalMs.get() - tookMs), () => void this.pollNow());
    this.reachable.set(results.some((result) => result.status === "fulfilled" || !isOutage(result.reason)));
  }
}
