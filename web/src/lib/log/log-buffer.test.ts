import { expect, test, vi } from "vitest";
import { pass, stopTheClock } from "#test/fakes/fake-time";
import type { LogEntry } from "../api/models";
import { systemClock } from "../clock";
import { LogBuffer } from "./log-buffer";

stopTheClock();

function setUp() {
  const send = vi.fn(async (_: LogEntry[]) => undefined);
  const buffer = new LogBuffer(systemClock, send);
  const add = (count: number, message = "failed") => {
    for (let added = 0; added < count; added++) buffer.add({ level: "Error", message, path: "/" });
  };
  return { send, add, sizes: () => send.mock.calls.map(([batch]) => batch.length) };
}

test("entries leave together 800 ms after the first", async () => {
  const { add, sizes } = setUp();
  add(1);
  await pass(799);
  add(1);
  expect(sizes()).toEqual([]);
  await pass(1);
  expect(sizes()).toEqual([2]);
});

test("250 leave at once, and a flood keeps only the next 250", async () => {
  const { add, sizes } = setUp();
  add(10_000);
  expect(sizes()).toEqual([250]);
  await pass(60_000);
  expect(sizes()).toEqual([250, 250]);
});

test("a full batch of long messages fits in a request", () => {
  const { add, send } = setUp();
  add(250, "x".repeat(5000));
  expect(JSON.stringify(send.mock.lastCall).length).toBeLessThan(256 * 1024);
});

test("a failed batch is not repeated, and the next one waits", async () => {
  const { add, send, sizes } = setUp();
  send.mockRejectedValueOnce(new TypeError("Failed to fetch"));
  add(3);
  await pass(800);
  add(1);
  await pass(9999);
  expect(sizes()).toEqual([3]);
  await pass(801);
  expect(sizes()).toEqual([3, 1]);
});
