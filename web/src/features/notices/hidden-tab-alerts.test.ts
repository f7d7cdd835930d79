import { expect, test, vi } from "vitest";
import { HiddenTabAlerts } from "./hidden-tab-alerts";

const outbid = (productId: number) => ({
  productId,
  productName: "Lot fictif",
  productImageUrl: null,
  newPrice: 1100,
  saleEndDate: "2027-01-05T12:00:00.000Z",
  productPageUrl: "/",
});

function setUp(hidden: boolean) {
  const close = vi.fn();
  const ports = { isHidden: () => hidden, showCount: vi.fn(), notify: vi.fn(() => close) };
  return { ...ports, close, alerts: new HiddenTabAlerts(ports) };
}

test("a tab in view leaves it to the toast", () => {
  const { alerts, showCount, notify } = setUp(false);
  alerts.outbid(outbid(1));
  expect(showCount).not.toHaveBeenCalled();
  expect(notify).not.toHaveBeenCalled();
});

test("a hidden tab counts lots, not notices, until they are settled or seen", () => {
  const { alerts, showCount, close } = setUp(true);
  for (const productId of [1, 1, 2]) alerts.outbid(outbid(productId));
  expect(showCount).toHaveBeenLastCalledWith(2);
  alerts.settle(1);
  expect(showCount).toHaveBeenLastCalledWith(1);
  alerts.clear();
  expect(showCount).toHaveBeenLastCalledWith(0);
  expect(close).toHaveBeenCalledTimes(3);
});

test("500 lost leads are all counted, and raise five notifications", () => {
  const { alerts, showCount, notify } = setUp(true);
  for (let productId = 1; productId <= 500; productId++) alerts.outbid(outbid(productId));
  expect(showCount).toHaveBeenLastCalledWith(500);
  expect(notify).toHaveBeenCalledTimes(5);
});
