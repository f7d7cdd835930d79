import { expect, test } from "vitest";
import { matchNames } from "./match-names";

const NAMES = [
  ["Saint-Étienne (42)"],
  ["Stains (93)"],
  ["Pick-up"],
  ["Porteur 6×4"],
  ["Działka"],
  ["Minibagger", "Mini-pelle"],
  ["Bagger", "Pelle"],
  ["Pelle à neige"],
];

test.each([
  ["ST-ETIENNE", ["Saint-Étienne (42)"]],
  ["st", ["Saint-Étienne (42)", "Stains (93)"]],
  ["etienne 42", ["Saint-Étienne (42)"]],
  ["pickup", ["Pick-up"]],
  ["6 x 4", ["Porteur 6×4"]],
  ["dzialka", ["Działka"]],
  ["minipelle", ["Minibagger"]],
  ["bagger", ["Bagger", "Minibagger"]],
  ["pelle", ["Bagger", "Pelle à neige", "Minibagger"]],
  ["!!!", []],
])("%j finds %j", (text, found) => {
  expect(matchNames(NAMES, text, (names) => names).map(([label]) => label)).toEqual(found);
});
