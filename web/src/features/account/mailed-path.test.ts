import { expect, test } from "vitest";
import { mailedPath } from "./mailed-path";

const LONG = "a".repeat(500);

test.each([
  [undefined, undefined],
  ["/vente-occasion/12/benne?favori=12#photos", "/vente-occasion/12/benne?favori=12"],
  ["/v?q=d%C3%A9p%C3%B4t+(4*4)&prix=..500", "/v?q=d%C3%A9p%C3%B4t+%284%2A4%29&prix=..500"],
  [`/v?q=${LONG}&favori=12`, "/v?favori=12"],
  [`/v?q=${LONG}`, "/v"],
  [`/${LONG}`, undefined],
])("case %#: a return address is mailed in a form that the server keeps", (returnUrl, mailed) => {
  expect(mailedPath(returnUrl)).toBe(mailed);
});
