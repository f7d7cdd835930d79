import type { Clock } from "../clock";

const UNIT_MS = 100;
const ERROR_MEMORY_MS = 1000;

/** `attempt` counts from 1. */
export const attemptDelayMs = (attempt: number): number => UNIT_MS * attempt ** 2;

/**
 * Gives the wait before a failed read is repeated. It grows with that read's attempts, and with the errors
 * of the last second, so that the reads of a page that fail together do not come back together.
 */
export function createRetryDelay(clock: Clock): (attempt: number) => number {
  let recentErrors = 0;
  return (attempt) => {
    recentErrors++;
    clock.after(ERROR_MEMORY_MS, () => recentErrors--);
    return Math.max(attemptDelayMs(attempt), UNIT_MS * recentErrors);
  };
}
