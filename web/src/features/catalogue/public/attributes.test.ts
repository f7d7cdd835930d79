// @vitest-environment jsdom
import { renderHook } from "@testing-library/react";
import i18next from "i18next";
import { initReactI18next } from "react-i18next";
import { beforeAll, expect, test } from "vitest";
import { I18N_OPTIONS } from "@/lib/i18n/options";
import common from "@/locales/fr/product.json";
import { useAttributeFacts, useAttributeNames } from "./attributes";

beforeAll(() =>
  i18next.use(initReactI18next).init({ ...I18N_OPTIONS, lng: "fr", resources: { fr: { common } } }),
);

test("facts come the most telling first, with their units, and a zero is a fact", () => {
  const factsOf = renderHook(useAttributeFacts).result.current;
  const facts = factsOf({
    firstRegistration: "2017-03-01",
    energy: "petrol",
    gearbox: null,
    hours: 0,
    mileage: 118_400,
    year: 2017,
  });
  expect(facts.map(({ value }) => value)).toEqual([
    "2017",
    "118\u00a0400\u00a0km",
    "0\u00a0h",
    "Essence",
    "1 mars 2017",
  ]);
});

test("a filter's text is named like a lot's value, and what is unknown stays as it is", () => {
  const { field, value } = renderHook(useAttributeNames).result.current;
  expect([field("brand"), value("rooms", "1"), value("rooms", 6)]).toEqual(["Marque", "1 pièce", "6 pièces"]);
  expect([field("colour"), value("energy", "steam"), value("firstRegistration", "soon")]).toEqual([
    "colour",
    "steam",
    "soon",
  ]);
});
