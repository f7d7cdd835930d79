import { expect, test } from "vitest";
import { refreshedEvery } from "./query-client";

test("a cached value is refreshed every 10 s, or at any other positive duration", () => {
  expect(refreshedEvery()).toEqual({ refetchInterval: 10_000 });
  for (const durationMs of [0, -1, Number.NaN]) expect(() => refreshedEvery(durationMs)).toThrow("positive");
});
