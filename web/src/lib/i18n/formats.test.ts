import { expect, test } from "vitest";
import { createFormats } from "./formats";

test("whole euros show no decimals, and cents show both digits", () => {
  expect([12_500, 12_500.5].map(createFormats("fr-FR").money)).toEqual([
    "12\u00a0500\u00a0€",
    "12\u00a0500,50\u00a0€",
  ]);
});

test.each([
  ["Europe/Paris", "2026-10-20T16:00:00Z", "18:00 UTC+2"],
  ["Europe/Paris", "2026-10-26T17:00:00Z", "18:00 UTC+1"],
  ["Indian/Reunion", "2026-10-26T17:00:00Z", "21:00 UTC+4"],
])("in %s, %s is shown as %s", (zone, date, shown) => {
  expect(createFormats("fr-FR", zone, "UTC").dateTime(date)).toContain(shown);
});

test.each([
  ["Europe/Paris", "18:00", ""],
  ["Europe/Berlin", "18:00", ""],
  ["Europe/Lisbon", "17:00 UTC+1", "UTC+1"],
])("a marketplace in Paris shows a viewer in %s the time as %s", (zone, shown, name) => {
  const formats = createFormats("fr-FR", zone, "Europe/Paris");
  expect(formats.shortDateTime("2026-10-20T16:00:00Z")).toBe(`20 oct., ${shown}`);
  expect(formats.zone("2026-10-20T16:00:00Z")).toBe(name);
});
