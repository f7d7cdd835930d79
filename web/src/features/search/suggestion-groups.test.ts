import { expect, test } from "vitest";
import { groupSuggestions } from "./suggestion-groups";

const ALL = (
  [
    [2, "Ville de Saint-Étienne"],
    [3, "Ille-et-Vilaine (35)"],
    [0, "Saint-Étienne (42)"],
    [1, "Gros œuvre"],
    [1, "Matériels"],
    [1, "Véhicules"],
    [1, "Élévateurs"],
  ] as const
).map(([section, label]) => ({
  section,
  label,
  id: label,
  value: "1",
  category: null,
  count: 1,
  synonyms: [] as string[],
}));

const labels = (text: string, perGroup = 3) =>
  groupSuggestions(ALL, text, perGroup).map(({ items }) => items.map(({ label }) => label));

test("case, accents, ligatures and hyphens make no difference", () => {
  expect(labels("VEHIC")).toEqual([["Véhicules"]]);
  expect(labels("oeuvre")).toEqual([["Gros œuvre"]]);
  expect(labels("saint eti")).toEqual([["Saint-Étienne (42)"], ["Ville de Saint-Étienne"]]);
});

test("the start of a word comes before its middle", () => {
  expect(labels("el")).toEqual([["Élévateurs", "Matériels"]]);
});

test("groups are categories, places, then sellers, each cut to its limit", () => {
  expect(labels("", 1)).toEqual([["Gros œuvre"], ["Ille-et-Vilaine (35)"], ["Ville de Saint-Étienne"]]);
});

test("a kind is found by a synonym, and comes before the categories", () => {
  const kind = { ...ALL[0], section: 4, label: "Voiture", synonyms: ["Véhicule léger"] };
  const groups = groupSuggestions([...ALL, kind], "vehicule", 3);
  expect(groups.map(({ name, items }) => [name, items[0]?.label])).toEqual([
    ["kinds", "Voiture"],
    ["categories", "Véhicules"],
  ]);
});

test("punctuation alone suggests nothing", () => {
  expect(labels('"*')).toEqual([]);
});
