import { expect, test } from "vitest";
import type { AwardStatus } from "@/lib/api/models";
import { awardStep, dueFirst, isGranted } from "./award-steps";

const row = (status: AwardStatus, date: string, deadline: string | null = null) => ({
  status,
  date,
  deadline,
});

test("what is due soonest comes first, and the past last", () => {
  const ordered = [
    row("offered", "2030-01-02", "2030-01-05"),
    row("awaiting_payment", "2030-01-03", "2030-01-09"),
    row("paid", "2030-01-01", "2030-01-02"),
    row("awaiting_seller", "2030-01-04"),
    row("cancelled", "2030-01-08"),
    row("collected", "2030-01-07", "2030-01-01"),
  ];
  expect(dueFirst(ordered.toReversed())).toEqual(ordered);
});

test("an offer that is pending or has fallen through is no purchase", () => {
  const statuses: AwardStatus[] = [
    "awaiting_seller",
    "offered",
    "refused",
    "defaulted",
    "preparing",
    "accepted",
  ];
  expect(statuses.filter(isGranted)).toEqual(["preparing", "accepted"]);
});

test("a buyer whose card payment is in doubt is not asked to pay", () => {
  expect(awardStep({ status: "awaiting_payment", cardInDoubt: null }).action).toBe("purchases::pay");
  expect(awardStep({ status: "awaiting_payment", cardInDoubt: "pending" }).action).toBeUndefined();
});

test("a day's lot waits for the day's end, unless its basket says that the day is over", () => {
  const saleDay = { id: 1, title: "Journée fictive", pageUrl: "/journees/1" };
  expect(awardStep({ status: "preparing", saleDay }).text).toBe("awardText::waitsForDay");
  expect(awardStep({ status: "preparing", saleDay }, false).text).toBe("awardText::preparing");
  expect(awardStep({ status: "preparing", saleDay: null }).text).toBe("awardText::preparing");
});
