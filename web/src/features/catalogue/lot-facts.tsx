import type { Lot } from "@/lib/api/models";
import { useAttributeFacts } from "./public/attributes";

const SHOWN = 2;

/** A lot's first facts. Most units speak for themselves; a second surface, or a seller's detail, needs its label. */
export function LotFacts({ lot, className }: { lot: Lot; className?: string }) {
  const factsOf = useAttributeFacts();
  const facts = [
    ...factsOf(lot.attributes).map((fact) => ({ ...fact, labelled: fact.key === "landSurface" })),
    ...lot.importantDescriptions.map(({ libelle, value }) => ({ label: libelle, value, labelled: true })),
  ]
    .filter((fact, index, all) => all.findIndex(({ label }) => label === fact.label) === index)
    .slice(0, SHOWN);
  if (facts.length === 0) return null;

  return (
    <ul className={className}>
      {facts.map(({ label, value, labelled }) => (
        <li key={label} title={label}>
          <span className={labelled ? undefined : "visually-hidden"}>{label} · </span>
          {value}
        </li>
      ))}
    </ul>
  );
}
