import { expect, test } from "vitest";
import { ApiError } from "@/lib/api/envelope";
import { runEach } from "./run-each";

async function outcomesOf(failing: number, status: number, signal = new AbortController().signal) {
  const outcomes = new Map<number, boolean>();
  const task = (row: number) =>
    row === failing ? Promise.reject(new ApiError(status, {})) : Promise.resolve();
  const rows = Array.from({ length: 20 }, (_, index) => index);
  await runEach(rows, task, (row, { isDone }) => outcomes.set(row, isDone), signal);
  return outcomes;
}

test("a refused row does not stop the others", async () => {
  const outcomes = await outcomesOf(3, 409);
  expect([outcomes.size, outcomes.get(3), outcomes.get(19)]).toEqual([20, false, true]);
});

test.each([429, 503])("status %i leaves the following rows untried", async (status) => {
  expect([...(await outcomesOf(0, status))]).toEqual([[0, false]]);
});

test("nothing starts once it is stopped", async () => {
  expect((await outcomesOf(-1, 409, AbortSignal.abort())).size).toBe(0);
});
