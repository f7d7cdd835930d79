// Writes CSV that a French Excel opens rightly, as the server's exports do.

import type { CellValue, Column } from "./column";

/** UTF-8 with a byte-order mark, semicolons and decimal commas. Dates are written in `timeZone`. */
export function toCsv<Row>(rows: Row[], columns: Column<Row>[], timeZone: string | undefined): string {
  const dates = new Intl.DateTimeFormat("fr-FR", { timeZone, dateStyle: "short", timeStyle: "medium" });
  function show(value: CellValue, kind: Column<Row>["kind"]): string {
    if (value == null || value === "") return "";
    if (kind === "date") return dates.format(new Date(value));
    if (typeof value === "string") return quote(guard(value));
    return (kind === "money" ? value.toFixed(2) : String(value)).replace(".", ",");
  }
  const exported = columns.filter(({ value }) => value);
  const lines = [
    exported.map(({ header }) => show(header, "text")),
    ...rows.map((row) => exported.map(({ value, kind }) => show(value?.(row), kind))),
  ];
  return `\ufeff${lines.map((cells) => `${cells.join(";")}\r\n`).join("")}`;
}

/** A spreadsheet would run it as a formula, or drop the zero of a phone number or a postcode. */
const guard = (text: string) => (/^\s*[=+\-@]|^0\d+$/.test(text) ? `'${text}` : text);

const quote = (text: string) => (/[;"\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
