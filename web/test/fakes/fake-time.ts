import { afterEach, beforeEach, vi } from "vitest";

/** Gives each test of a file its own clock, stopped at noon UTC on 4 January 2027. */
export function stopTheClock(): void {
  beforeEach(() => {
    vi.useFakeTimers({ now: new Date("2027-01-04T12:00:00Z") });
  });
  afterEach(() => {
    vi.clearAllTimers();
    vi.useRealTimers();
  });
}

export const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

/** The date moves on and no timer fires, as on a device that is asleep. */
export const sleepFor = (ms: number) => vi.setSystemTime(Date.now() + ms);
