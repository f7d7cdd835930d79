export interface Fact {
  label: string;
  value: string | null | undefined;
}

export interface FactRow {
  label: string;
  /** One for each lot, and null for a lot that does not say. */
  values: (string | null)[];
  differs: boolean;
}

/** Sellers type their own details, each in his own case and spacing. */
const plain = (text: string) => text.trim().replace(/\s+/g, " ").toLowerCase();

/** Lines up the facts of several lots by their labels. A fact that no lot states has no row. */
export function factRows(lots: Fact[][]): FactRow[] {
  const labels = new Map<string, string>();
  for (const { label } of lots.flat()) if (!labels.has(plain(label))) labels.set(plain(label), label);

  return [...labels].flatMap(([key, label]) => {
    const values = lots.map(
      (facts) => facts.find((fact) => fact.value && plain(fact.label) === key)?.value ?? null,
    );
    const differs = new Set(values.map((value) => value && plain(value))).size > 1;
    return values.some(Boolean) ? { label, values, differs } : [];
  });
}
