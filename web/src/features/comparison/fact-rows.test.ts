import { expect, test } from "vitest";
import { factRows } from "./fact-rows";

const facts = (stated: Record<string, string | null>) =>
  Object.entries(stated).map(([label, value]) => ({ label, value }));

test("facts line up by label, and differ when a lot says something else or nothing", () => {
  const first = facts({ Année: "2018", Énergie: "Diesel", Surface: null });
  const second = facts({ Énergie: "Diesel", Année: "2020", Attelage: "Oui" });
  expect(factRows([first, second])).toEqual([
    { label: "Année", values: ["2018", "2020"], differs: true },
    { label: "Énergie", values: ["Diesel", "Diesel"], differs: false },
    { label: "Attelage", values: [null, "Oui"], differs: true },
  ]);
});

test("case and spacing make no difference", () => {
  expect(factRows([facts({ Couleur: "Blanc  nacré" }), facts({ "couleur ": "BLANC NACRÉ" })])).toEqual([
    { label: "Couleur", values: ["Blanc  nacré", "BLANC NACRÉ"], differs: false },
  ]);
});

test("a seller's detail stands in for an empty field of the same label", () => {
  const lot = [...facts({ Marque: null }), ...facts({ Marque: "Renault" })];
  expect(factRows([lot])).toEqual([{ label: "Marque", values: ["Renault"], differs: false }]);
});
