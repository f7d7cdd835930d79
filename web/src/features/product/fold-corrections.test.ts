import { expect, test } from "vitest";
import { foldCorrections } from "./fold-corrections";

const at = (time, part, note = null) => ({ date: `2030-01-01T${time}:00Z`, part, note });

test("changes made in a row show once, at the latest date, and no note is hidden", () => {
  const [last, earlier, noted] = [
    at("12:09", "pictures"),
    at("10:00", "pictures"),
    at("09:59", "pictures", "Rayure"),
  ];
  const text = at("09:58", "description");
  expect(
    foldCorrections([last, at("12:01", "pictures"), at("12:00", "pictures"), earlier, noted, text]),
  ).toEqual([last, earlier, noted, text]);
});
