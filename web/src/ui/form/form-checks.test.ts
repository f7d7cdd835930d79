import { expect, test } from "vitest";
import { cleanEmail } from "@/lib/email";
import { checkAnyEmail, checkEmail, checkPhone } from "./form-checks";

test.each([
  "\u202aanne@test.example\u202c",
  "\ufeff an\u00adne@test.example\u200b\u00a0",
  "MAILTO:anne@test.example?subject=Bonjour",
  "Anne Fictive <anne@test.example>",
])("%j is a plain address", (pasted) => {
  expect([checkEmail(pasted), cleanEmail(pasted)]).toEqual([undefined, "anne@test.example"]);
});

test.each([
  ["hélène@test.example", "form::emailAccented", undefined],
  ["helene@société.example", undefined, undefined],
  ["helene@xn--80a1acny.xn--p1ai", undefined, undefined],
  ["\u200b", "form::emailEmpty", "form::emailEmpty"],
  ["a@test.example, b@test.example", "form::emailInvalid", "form::emailInvalid"],
])("%j gives %s where it is mailed, and %s at a login", (text, mailed, lookedUp) => {
  expect([checkEmail(text), checkAnyEmail(text)]).toEqual([mailed, lookedUp]);
});

test.each([
  ["\u202d+33 6 39\u00a098\u201100 01\u202c", undefined],
  ["tel:+262-262-00-00-00", undefined],
  ["０６３９９８０００１", undefined],
  ["à venir", "form::phoneInvalid"],
  ["0".repeat(21), "form::phoneInvalid"],
])("the phone number %j gives %s", (text, problem) => {
  expect(checkPhone(text)).toBe(problem);
});
