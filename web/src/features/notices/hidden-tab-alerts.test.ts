import { expect, test, vi } from "vitest";
import { HiddenTabAlerts } from "./hidden-tab-alerts";

function setUp(hidden: boolean) {
  const showCount = vi.fn();
  return { showCount, alerts: new HiddenTabAlerts({ isHidden: () => hidden, showCount }) };
}

test("a tab in view leaves it to the toast", () => {
  const { alerts, showCount } = setUp(false);
  alerts.outbid(1);
  expect(showCount).not.toHaveBeenCalled();
});

test("a hidden tab counts lots, not notices, until they are settled or seen", () => {
  const { alerts, showCount } = setUp(true);
  for (const productId of [1, 1, 2]) alerts.outbid(productId);
  expect(showCount).toHaveBeenLastCalledWith(2);
  alerts.settle(1);
  expect(showCount).toHaveBeenLastCalledWith(1);
  alerts.clear();
  expect(showCount).toHaveBeenLastCalledWith(0);
});
