import { expect, test } from "vitest";
import type { EngineFigures } from "../models";
import { samplesOf } from "./engine-rates";

const reading = (second: number, changes: Partial<EngineFigures> = {}): EngineFigures => ({
  date: new Date(second * 1000).toISOString(),
  isReady: true,
  acceptedBids: 0,
  refusedBids: 0,
  commits: 0,
  commitSeconds: 0,
  failedCommits: 0,
  queueDepth: 0,
  salesInMemory: 0,
  connections: 0,
  subscriptions: 0,
  sentStates: 0,
  skippedStates: 0,
  droppedClients: 0,
  ...changes,
});

test("a rate is the difference between two readings, over the time between them", () => {
  const readings = [
    reading(0, { acceptedBids: 10 }),
    reading(4, { acceptedBids: 30, commits: 8, commitSeconds: 2 }),
  ];
  expect(samplesOf(readings)).toMatchObject([{ acceptedPerSecond: 5, commitsPerSecond: 2, commitMs: 250 }]);
});

test("a restart gives no negative rate, and an idle engine no division by zero", () => {
  const readings = [reading(0, { acceptedBids: 10 }), reading(2), reading(2), reading(4)];
  expect(samplesOf(readings)).toMatchObject([{ acceptedPerSecond: 0, commitMs: 0 }]);
});
