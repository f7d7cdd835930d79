import { useAttributeFacts, useAttributeNames } from "@/features/catalogue/public/attributes";
import type { ProductSection } from "@/lib/api/models";
import styles from "./technical-details.module.css";

type Props = Extract<ProductSection, { section: "TechnicalDetails" }>;

export function TechnicalDetails({ brand, model, attributes, details }: Props) {
  const { field } = useAttributeNames();
  const factsOf = useAttributeFacts();
  const rows = [
    { label: field("brand"), value: brand },
    { label: field("model"), value: model },
    ...factsOf(attributes),
    ...details.map(({ libelle, value }) => ({ label: libelle, value })),
  ].filter(({ value }) => value);

  return (
    <dl className={styles.details}>
      {rows.map(({ label, value }) => (
        <div key={`${label}:${value}`}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
