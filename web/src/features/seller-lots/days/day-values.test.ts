import { expect, test } from "vitest";
import type { SaleDay } from "../api/models";
import { checkDay, dayBody, dayValues, lastEndOf } from "./day-values";

const CONTEXT = { culture: "fr-FR", timeZone: "Europe/Paris" };
const FORM = {
  title: "Parc fictif",
  subTitle: "Fourgons",
  marketingLabel: "Flotte",
  firstEndDate: "2027-03-28T00:30:20Z",
  intervalSeconds: 60,
  viewingDetails: "Le matin",
  pickUpDetails: "Sous huit jours",
  decision: "Délibération 2027-014",
  terms: "En l’état",
  registration: {
    requiresAuthorization: true,
    requiredDocuments: [1, 2],
    depositAmount: 500.5,
    depositLots: 20,
  },
};
const COUNTS = { lotsCount: 2, draftsCount: 0, openCount: 2, frozenCount: 0 };
const DAY: SaleDay = { ...FORM, ...COUNTS, id: 1, revision: 1, pageUrl: "", endDate: "", towns: [] };
const BASE = dayValues(DAY, CONTEXT);

test("a day that is not touched goes back whole, to the second", () => {
  expect(dayBody(BASE, CONTEXT, DAY)).toEqual(FORM);
});

test("documents go with the authorisation, and the lots covered with the deposit", () => {
  const values = { ...BASE, requiresAuthorization: "", depositAmount: "0" };
  expect(dayBody(values, CONTEXT).registration).toEqual({
    requiresAuthorization: false,
    requiredDocuments: [],
    depositAmount: null,
    depositLots: null,
  });
  expect(checkDay({ ...BASE, depositLots: "" }, BASE, CONTEXT, 0)).toEqual({
    depositLots: "dayForm::depositLotsProblem",
  });
});

test("a day that has begun to close can be renamed, but not given another pace", () => {
  const nowMs = Date.parse("2027-03-28T01:00:00Z");
  expect(checkDay({ ...BASE, title: "Autre" }, BASE, CONTEXT, nowMs)).toEqual({});
  expect(checkDay({ ...BASE, intervalSeconds: "30" }, BASE, CONTEXT, nowMs)).toEqual({
    firstEndDate: "lotProblem::endInPast",
  });
});

test("the last close is counted in real time, across a change of clocks", () => {
  expect(lastEndOf(BASE, 61, CONTEXT)).toBe("2027-03-28T01:30:00.000Z");
  expect(lastEndOf(BASE, 0, CONTEXT)).toBeNull();
});
