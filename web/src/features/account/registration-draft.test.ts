// @vitest-environment jsdom
import { expect, test } from "vitest";
import { registrationDraft } from "./registration-draft";

test("a draft keeps neither the password nor the acceptance of the terms", () => {
  registrationDraft.write({ city: "Fictiville", password: "mot-de-passe-fictif", terms: "accepted" });
  expect(sessionStorage.getItem("registration-draft")).toBe('{"city":"Fictiville"}');
});

test("what is no draft reads as an empty one", () => {
  sessionStorage.setItem("registration-draft", '{"city":12,"password":"x"}');
  expect(registrationDraft.read()).toEqual({});
});
