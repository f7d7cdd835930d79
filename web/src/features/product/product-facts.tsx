import { useAttributeFacts } from "@/features/catalogue/public/attributes";
import type { Product } from "@/lib/api/models";
import styles from "./product-facts.module.css";

const SHOWN = 4;

/** The most telling facts, to be read with the pictures. The technical details have them all. */
export function ProductFacts({ product }: { product: Product }) {
  const factsOf = useAttributeFacts();
  const technical = product.sections.find((section) => section.section === "TechnicalDetails");
  const facts = factsOf(technical?.attributes ?? {}).slice(0, SHOWN);
  if (facts.length < 2) return null;

  return (
    <dl className={styles.facts}>
      {facts.map(({ key, label, value }) => (
        <div key={key}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
