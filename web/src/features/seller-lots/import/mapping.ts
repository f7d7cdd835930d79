import type { ImportColumn } from "../api/models";

export const DETAIL = "details.";

/** The mapping in force, stated in full, so that the server guesses nothing anew. */
export const statedMapping = (mapping: Record<string, string>, columns: ImportColumn[]) => ({
  ...Object.fromEntries(
    columns.flatMap(({ number, fields }) => fields.map((field) => [field, `#${number}`])),
  ),
  ...mapping,
});

/** Gives a column to a field, or to none. The field that it fed is left unfed, or its header would claim it again. */
export function remap(
  mapping: Record<string, string>,
  columns: ImportColumn[],
  number: number,
  field: string,
) {
  const column = `#${number}`;
  const kept = Object.entries(statedMapping(mapping, columns)).map(
    ([name, source]) => [name, source === column ? "" : source] as const,
  );
  return { ...Object.fromEntries(kept), ...(field ? { [field]: column } : {}) };
}
