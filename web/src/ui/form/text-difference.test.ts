import { expect, test } from "vitest";
import { textDifference } from "./text-difference";

const LONG = "mot ".repeat(100);

test.each([
  ["Fourgon 2018 blanc", "Fourgon 2019 blanc", { before: "Fourgon ", changed: "2018", after: " blanc" }],
  ["1000", "", { before: "", changed: "1000", after: "" }],
  ["bon bon", "bon bon bon", { before: "bon bon", changed: "", after: "" }],
  [`a ${LONG}b`, `c ${LONG}d`, { before: "", changed: `a ${LONG}b`, after: "" }],
])("case %#", (text, other, expected) => {
  expect(textDifference(text, other)).toEqual(expected);
});

test("a change deep in a long text comes with a line of what surrounds it", () => {
  const { before, changed, after } = textDifference(`${LONG}rouillé ${LONG}`, `${LONG}neuf ${LONG}`);
  expect([before.length, changed, after.length]).toEqual([61, "rouillé", 61]);
});
