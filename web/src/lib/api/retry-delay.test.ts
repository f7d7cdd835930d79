import { expect, test } from "vitest";
import { pass, stopTheClock } from "#test/fakes/fake-time";
import { systemClock } from "../clock";
import { createRetryDelay } from "./retry-delay";

stopTheClock();

test("one read waits 100 ms times the square of its attempt", () => {
  expect([1, 2, 3].map(createRetryDelay(systemClock))).toEqual([100, 400, 900]);
});

test("reads that fail together are spread out, until a second has passed", async () => {
  const delayMs = createRetryDelay(systemClock);
  expect([1, 1, 1].map(delayMs)).toEqual([100, 200, 300]);
  await pass(1000);
  expect(delayMs(1)).toBe(100);
});
