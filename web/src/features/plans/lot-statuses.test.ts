import { expect, test } from "vitest";
import { lotWords } from "./lot-statuses";

test("a lot past its maximum is called outbid only if the plan had bid on it", () => {
  const lot = { status: "over_maximum", refusal: null } as const;
  expect(lotWords({ ...lot, standingMaximum: 9000 }).label).toBe("myBids::outbid");
  expect(lotWords({ ...lot, standingMaximum: null }).label).toBe("planLot::overMaximumLabel");
});

test("a blocked lot gives the reason that a bid would get", () => {
  expect(lotWords({ status: "blocked", refusal: "professionals_only" }).reason).toBe(
    "refusal::professionalsOnly",
  );
});

test("a plan that no longer bids asks for no deposit, and still shows its leads", () => {
  const lot = { status: "needs_deposit", refusal: null } as const;
  expect(lotWords(lot, "exhausted").remedy).toBe("deposit::leave");
  expect(lotWords(lot, "stopped")).toMatchObject({ reason: "planLot::stopped", remedy: undefined });
  expect(lotWords(lot, "filled")).toMatchObject({ reason: "planLot::filled", remedy: undefined });
  expect(lotWords({ status: "leading", refusal: null }, "stopped").label).toBe("myBids::leading");
});
