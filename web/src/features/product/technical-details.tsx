import { useTranslation } from "react-i18next";
import { useAttributeFacts, useAttributeNames } from "@/features/catalogue/public/attributes";
import type { ProductSection } from "@/lib/api/models";
import styles from "./technical-details.module.css";

type Props = Extract<ProductSection, { section: "TechnicalDetails" }>;

export function TechnicalDetails({ brand, model, version, attributes, details }: Props) {
  const { t } = useTranslation();
  const { field } = useAttributeNames();
  const factsOf = useAttributeFacts();
  const rows = [
    { label: field("brand"), value: brand },
    { label: field("model"), value: model },
    { label: t("vehicleFile::version"), value: version },
    ...factsOf(attributes),
    ...details.map(({ libelle, value }) => ({ label: libelle, value })),
  ].filter(({ value }) => value);

  return <FactList rows={rows} />;
}

export function FactList({ rows }: { rows: { label: string; value?: string | null }[] }) {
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
