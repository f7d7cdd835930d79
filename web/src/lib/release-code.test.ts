import { expect, test } from "vitest";
import { parseReleaseCode } from "./release-code";

test.each(["ABCDE-FGHJK", " abcde – fghjk ", "https://a.example/espace-vendeur/retraits#code=ABCDE-FGHJK"])(
  "reads %s",
  (text) => expect(parseReleaseCode(text)).toBe("ABCDEFGHJK"),
);

test.each(["", "ABCDE-FGHJ", "ABCDE-FGHJ0", "#code=", "https://a.example/ABCDEFGHJK"])("refuses %j", (text) =>
  expect(parseReleaseCode(text)).toBeNull(),
);
