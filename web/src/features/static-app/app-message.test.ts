import { expect, test } from "vitest";
import { readAppMessage } from "./app-message";

const ORIGIN = "https://app.example";
const APP = `${ORIGIN}/v2`;

test("a message from the app's origin is read", () => {
  const data = { subject: "outbid-notification", productId: "17" };
  expect(readAppMessage({ origin: ORIGIN, data }, APP)).toEqual({ ...data, productId: 17 });
});

test.each(["http://app.example", `${ORIGIN}:8443`, `${ORIGIN}.other.example`, "null", ""])(
  "one from %j is not",
  (origin) => {
    expect(readAppMessage({ origin, data: { subject: "logout" } }, APP)).toBeNull();
  },
);

test.each([
  null,
  "logout",
  { subject: "other" },
  { subject: "redirect" },
  { subject: "gtm-tracking", data: 1 },
])("nor is %j", (data) => {
  expect(readAppMessage({ origin: ORIGIN, data }, APP)).toBeNull();
});
