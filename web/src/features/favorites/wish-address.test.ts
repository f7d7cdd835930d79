import { expect, test } from "vitest";
import { withoutWish, withWish } from "./wish-address";

test.each([
  ["/", "/?favori=7", "/"],
  ["/v?marque=man,iveco", "/v?marque=man,iveco&favori=7", "/v?marque=man,iveco"],
  ["/v?favori=3&q=benne", "/v?q=benne&favori=7", "/v?q=benne"],
])("%s carries the last heart as %s, and is then %s", (address, carrying, rest) => {
  expect([withWish(address, 7), withoutWish(carrying)]).toEqual([carrying, rest]);
});
