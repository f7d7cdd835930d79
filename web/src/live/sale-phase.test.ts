import { expect, test } from "vitest";
import { salePhase } from "./sale-phase";

const SCHEDULE = { startDate: "2027-01-04T09:00:00+01:00", endDate: "2027-01-04T18:00:00+01:00" };

test.each([
  ["Coming", "2027-01-04T08:59:59+01:00", "coming"],
  ["Coming", "2027-01-04T09:00:00+01:00", "open"],
  // 19:00 in Réunion is 16:00 in Paris.
  ["InProgress", "2027-01-04T19:00:00+04:00", "open"],
  ["InProgress", "2027-01-04T17:58:00+01:00", "ending"],
  ["InProgress", "2027-01-04T18:00:00+01:00", "closing"],
  ["InProgress", "2027-01-05T18:00:00+01:00", "closing"],
  ["Finished", "2027-01-04T12:00:00+01:00", "finished"],
] as const)("a sale that the server calls %s is, at %s, %s", (status, now, phase) => {
  expect(salePhase({ ...SCHEDULE, status }, Date.parse(now))).toBe(phase);
});

test("an extension reopens a sale that was closing", () => {
  const extended = { ...SCHEDULE, status: "InProgress", endDate: "2027-01-04T18:02:00+01:00" } as const;
  expect(salePhase(extended, Date.parse("2027-01-04T18:01:00+01:00"))).toBe("ending");
});

test("a running sale stays open until the server's time is known", () => {
  expect(salePhase({ ...SCHEDULE, status: "InProgress" }, null)).toBe("open");
});

test("a held sale is not closing, however long ago its end was", () => {
  const held = { ...SCHEDULE, status: "InProgress", isHeld: true } as const;
  expect(salePhase(held, Date.parse("2027-01-05T18:00:00+01:00"))).toBe("held");
});
