import { expect, test } from "vitest";
import { safeRedirect } from "./safe-redirect";

const ORIGIN = "https://encan.example";

test.each(["/vente-occasion/17?a=1#b", `${ORIGIN}/vente-occasion/17?a=1#b`])("%s is followed", (target) => {
  expect(safeRedirect(target, ORIGIN)).toBe("/vente-occasion/17?a=1#b");
});

test.each([
  null,
  "https://other.example/",
  "//other.example",
  "/\\other.example",
  "/\t/other.example",
  "/.//other.example",
  `${ORIGIN}.other.example/`,
  `${ORIGIN}@other.example/`,
  "javascript:alert(1)",
])("%j is not", (target) => {
  expect(safeRedirect(target, ORIGIN)).toBeNull();
});
