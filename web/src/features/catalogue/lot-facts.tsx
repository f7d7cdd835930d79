import type { Lot } from "@/lib/api/models";
import { VehicleFacts } from "@/ui/vehicle-facts";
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
  // The year and the mileage, when the seller gave them as such, are among the facts already.
  const { year, mileage } = lot.attributes;
  const rest = {
    version: lot.vehicle?.version,
    year: year == null ? lot.vehicle?.year : null,
    mileage: mileage == null ? lot.vehicle?.mileage : null,
  };

  return (
    <>
      <VehicleFacts vehicle={rest} />
      {facts.length > 0 && (
        <ul className={className}>
          {facts.map(({ label, value, labelled }) => (
            <li key={label} title={label}>
              <span className={labelled ? undefined : "visually-hidden"}>{label} · </span>
              {value}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
