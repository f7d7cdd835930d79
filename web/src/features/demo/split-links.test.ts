import { expect, test } from "vitest";
import { splitLinks } from "./split-links";

const ORIGIN = "https://encan.example";

test("only the site's own addresses become links, and no text is lost", () => {
  const text = `Bonjour https://other.example/ ${ORIGIN}.other.example/,\n${ORIGIN}/validation-email?token=a.b\nFin http://`;
  const parts = splitLinks(text, ORIGIN);
  expect(parts.flatMap(({ path }) => path ?? [])).toEqual(["/validation-email?token=a.b"]);
  expect(parts.map((part) => part.text).join("")).toBe(text);
});
