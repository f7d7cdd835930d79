import type { EngineFigures } from "../models";

export interface EngineSample {
  acceptedPerSecond: number;
  refusedPerSecond: number;
  commitsPerSecond: number;
  commitMs: number;
  sentPerSecond: number;
  skippedPerSecond: number;
  queueDepth: number;
  connections: number;
}

const COUNTERS = ["acceptedBids", "refusedBids", "commits", "sentStates", "skippedStates"] as const;

/** What happened between two readings. Null when a restart, or another server's answer, came between them. */
function sampleBetween(before: EngineFigures, after: EngineFigures): EngineSample | null {
  const seconds = (Date.parse(after.date) - Date.parse(before.date)) / 1000;
  if (seconds <= 0 || COUNTERS.some((name) => after[name] < before[name])) return null;
  const rate = (name: (typeof COUNTERS)[number]) => (after[name] - before[name]) / seconds;
  const commits = after.commits - before.commits;
  return {
    acceptedPerSecond: rate("acceptedBids"),
    refusedPerSecond: rate("refusedBids"),
    commitsPerSecond: rate("commits"),
    commitMs: commits === 0 ? 0 : ((after.commitSeconds - before.commitSeconds) * 1000) / commits,
    sentPerSecond: rate("sentStates"),
    skippedPerSecond: rate("skippedStates"),
    queueDepth: after.queueDepth,
    connections: after.connections,
  };
}

export const samplesOf = (readings: EngineFigures[]): EngineSample[] =>
  readings.flatMap((reading, index) => {
    const before = readings[index - 1];
    return (before && sampleBetween(before, reading)) ?? [];
  });
