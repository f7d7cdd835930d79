import { expect, test } from "vitest";
import type { Column } from "./column";
import { toCsv } from "./csv";
import { facetOptions, filterRows, searchRows, sortRows, totalsOf } from "./query-rows";

interface Row {
  name: string;
  town?: string;
  euros?: number;
  date?: string;
}

const town: Column<Row> = { id: "town", header: "Ville", value: (row) => row.town, facet: (row) => row.town };
const columns: Column<Row>[] = [
  { id: "name", header: "Nom", value: (row) => row.name },
  town,
  { id: "euros", header: "Prix", kind: "money", summed: true, value: (row) => row.euros },
  { id: "date", header: "Date", kind: "date", value: (row) => row.date },
  { id: "actions", header: "Actions", kind: "actions" },
];
const rows: Row[] = [
  { name: "Lot 10 AB-123-CD", town: "Évry", euros: 0.1 },
  { name: "Lot 9", town: "Lyon" },
  { name: "Citroën", town: "Lyon", euros: 0.2 },
];
const names = (found: Row[]) => found.map(({ name }) => name);

test.each([
  ["CITROEN lyon", ["Citroën"]],
  ["evry ab123", ["Lot 10 AB-123-CD"]],
  ["citroen evry", []],
  ["%", []],
])("searching %s", (q, expected) => expect(names(searchRows(rows, columns, q))).toEqual(expected));

test("numbers in a text sort by their value, and empty cells come last both ways", () => {
  const sorted = (id: string, descending: boolean) =>
    names(sortRows(rows, columns, { id, descending }, "fr"));
  expect(sorted("name", false)).toEqual(["Citroën", "Lot 9", "Lot 10 AB-123-CD"]);
  expect(sorted("euros", false)).toEqual(["Lot 10 AB-123-CD", "Citroën", "Lot 9"]);
  expect(sorted("euros", true)).toEqual(["Citroën", "Lot 10 AB-123-CD", "Lot 9"]);
  expect(sorted("unknown", true)).toEqual(names(rows));
});

test("a filter counts its choices, and totals are exact to the cent", () => {
  expect(facetOptions(rows, town).map(({ value, count }) => `${value} ${count}`)).toEqual([
    "Lyon 2",
    "Évry 1",
  ]);
  expect(names(filterRows(rows, columns, () => "Lyon"))).toEqual(["Lot 9", "Citroën"]);
  expect(totalsOf(rows, columns)).toEqual({ euros: 0.3 });
});

test("the export is for a French Excel, and runs no formula", () => {
  const exported = [
    { name: ' =1+1;"a"', town: "01000", euros: -1234.5, date: "2026-07-01T22:30:00Z" },
    { name: "@a", town: "0" },
  ];
  expect(toCsv(exported, columns, "Europe/Paris")).toBe(
    `\ufeffNom;Ville;Prix;Date\r\n"' =1+1;""a""";'01000;-1234,50;02/07/2026 00:30:00\r\n'@a;0;;\r\n`,
  );
});
