// @vitest-environment jsdom
import { beforeEach, expect, test, vi } from "vitest";
import { chooseLanguage, chosenLanguage, forgetLanguage, startingLanguage } from "./language-choice";
import { languageOf } from "./languages";

const browserSpeaks = (...tags: string[]) => vi.spyOn(navigator, "languages", "get").mockReturnValue(tags);

beforeEach(() => {
  forgetLanguage();
  history.replaceState(null, "", "/");
});

test.each([
  [["de-AT", "en"], "de"],
  [["nl-BE", "pt-BR", "fr"], "pt"],
  [["ja"], "fr"],
  [[], "fr"],
])("a first visit in %j starts in %s, which is not taken for a choice", (tags, code) => {
  browserSpeaks(...tags);
  expect([startingLanguage().code, chosenLanguage()]).toEqual([code, undefined]);
});

test("a crawler gets French", () => {
  browserSpeaks("en-US");
  vi.spyOn(navigator, "userAgent", "get").mockReturnValue("Mozilla/5.0 (compatible; Googlebot/2.1)");
  expect(startingLanguage().code).toBe("fr");
});

test.each([
  ["/lot?langue=de", "de", "/lot"],
  ["/v?marque=man,iveco&langue=it#bas", "it", "/v?marque=man,iveco#bas"],
  ["/v?langue=es&token=a", "es", "/v?token=a"],
  ["/validation-email?token=a", "fr", "/validation-email?token=a"],
  ["/invitation/a?langue=de", "de", "/invitation/a"],
  ["/reset-password/en-GB/1/a", "en", "/reset-password/en-GB/1/a"],
  ["/v?langue=xx", "pl", "/v"],
  ["/v?retour=%2Fa%3Flangue%3Dde", "pl", "/v?retour=%2Fa%3Flangue%3Dde"],
])("after a choice of Polish, %s starts in %s for good, at %s", (address, code, rest) => {
  browserSpeaks("en");
  chooseLanguage(languageOf("pl"));
  history.replaceState(null, "", address);
  expect([startingLanguage().code, chosenLanguage()?.code]).toEqual([code, code]);
  expect(location.href).toBe(location.origin + rest);
});

test("a mailed page that is reloaded keeps the language that was chosen since", () => {
  chooseLanguage(languageOf("de"));
  history.replaceState({ idx: 0 }, "", "/validation-email?token=a");
  expect(startingLanguage().code).toBe("de");
});
