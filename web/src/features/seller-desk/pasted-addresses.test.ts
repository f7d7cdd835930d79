import { expect, test } from "vitest";
import { readAddresses } from "./pasted-addresses";

test("reads columns, lists and recipients, and keeps each address once", () => {
  const pasted =
    '"Fictive, Anne" <Anne@test.example>; b@test.example,\r\nCompte Fictif\tc@test.example anne@test.example\n';
  expect(readAddresses(pasted)).toEqual({
    emails: ["anne@test.example", "b@test.example", "c@test.example"],
    invalid: [],
  });
});

test("drops no entry in silence", () => {
  expect(readAddresses("a@test\nb.test.example\n\n").invalid).toEqual(["a@test", "b.test.example"]);
});

test("cleans what was pasted, and sets aside an address that cannot be mailed", () => {
  expect(readAddresses("\u202amailto:a@test.example\u202c\n\u200b\nzoé@test.example")).toEqual({
    emails: ["a@test.example"],
    invalid: ["zoé@test.example"],
  });
});
