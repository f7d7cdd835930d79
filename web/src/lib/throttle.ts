import { type Clock, Timer } from "./clock";

/**
 * Runs a task at once, then rests between runs however often it is asked.
 * Runs never overlap, and the last request is always followed by a run.
 */
export class Throttle {
  private readonly rest: Timer;
  private running = false;
  private wanted = false;

  constructor(
    clock: Clock,
    private readonly restMs: number,
    private readonly task: () => Promise<void> | void,
  ) {
    this.rest = new Timer(clock);
  }

  request(): void {
    this.wanted = true;
    if (!this.running && !this.rest.pending) void this.run();
  }

  cancel(): void {
    this.wanted = false;
  }

  private async run(): Promise<void> {
    if (!this.wanted) return;
    this.wanted = false;
    this.running = true;
    try {
      await this.task();
    } finally {
      this.running = false;
      this.rest.set(this.restMs, () => void this.run());
    }
  }
}
