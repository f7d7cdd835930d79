import { expect, test } from "vitest";
import { checkPlan, PLAN_RULES, USUAL_PLAN } from "./slot-plan";

const check = (changes: object) =>
  checkPlan({ ...USUAL_PLAN, firstDay: "2027-03-01", lastDay: "2027-03-01", ...changes });

test("a plan spans 1 to 92 days", () => {
  expect(check({})).toEqual({});
  expect(check({ lastDay: "2027-05-31" })).toEqual({});
  expect(check({ lastDay: "2027-06-01" })).toEqual({ lastDay: PLAN_RULES.lastDay });
  expect(check({ lastDay: "2027-02-28" })).toEqual({ lastDay: PLAN_RULES.lastDay });
  expect(check({ firstDay: "" })).toEqual({ firstDay: "form::required" });
});

test("its hours leave room for a slot", () => {
  expect(check({ closes: "09:30" })).toEqual({});
  expect(check({ closes: "09:29" })).toEqual({ closes: PLAN_RULES.closes });
  expect(check({ minutes: "4", capacity: "" })).toEqual({
    minutes: PLAN_RULES.minutes,
    capacity: PLAN_RULES.capacity,
  });
});
