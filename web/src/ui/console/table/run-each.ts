import { ApiError, errorCode, isOutage } from "@/lib/api/envelope";

export type Outcome = { isDone: true } | { isDone: false; error: unknown };

const AT_ONCE = 4;

/** Whether the next rows would fail in the same way. */
const stopsAll = (error: unknown) =>
  isOutage(error) ||
  (error instanceof ApiError && [401, 429].includes(error.status)) ||
  ["confirmation_required", "enrolment_required"].includes(errorCode(error) ?? "");

/** Runs `task` on a few rows at a time. The rows that it never started on get no outcome. */
export async function runEach<Row>(
  rows: Row[],
  task: (row: Row) => Promise<unknown>,
  report: (row: Row, outcome: Outcome) => void,
  signal: AbortSignal,
): Promise<void> {
  const waiting = [...rows];
  async function runNext() {
    const row = waiting.shift();
    if (row === undefined || signal.aborted) return false;
    try {
      await task(row);
      report(row, { isDone: true });
    } catch (error) {
      if (stopsAll(error)) waiting.length = 0;
      report(row, { isDone: false, error });
    }
    return true;
  }
  // The first goes alone, so that a second factor is asked for once.
  await runNext();
  await Promise.all(
    Array.from({ length: AT_ONCE }, async () => {
      while (await runNext());
    }),
  );
}
