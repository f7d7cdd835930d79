export type Cancel = () => void;

/** The device's time and timers, injected so that tests can drive them. */
export interface Clock {
  now(): number;
  after(delayMs: number, action: () => void): Cancel;
}

/** Browsers fire a longer timeout at once. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => Date.now(),
  after(delayMs, action) {
    const timeout = setTimeout(action, Math.min(delayMs, LONGEST_TIMEOUT_MS));
    return () => clearTimeout(timeout);
  },
};

export function sleep(clock: Clock, delayMs: number): Promise<void> {
  return new Promise((resolve) => clock.after(delayMs, resolve));
}

/** Holds one pending action at most: setting it again replaces the previous one. */
export class Timer {
  private cancel: Cancel | null = null;

  constructor(private readonly clock: Clock) {}

  get pending(): boolean {
    return this.cancel !== null;
  }

  set(delayMs: number, action: () => void): void {
    this.clear();
    this.cancel = this.clock.after(delayMs, () => {
      this.cancel = null;
      action();
    });
  }

  clear(): void {
    this.cancel?.();
    this.cancel = null;
  }
}
