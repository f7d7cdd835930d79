import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import styles from "./seller-card.module.css";

/** Who the seller is in law, which a marketplace must show on each of its lots. */
export function TraderIdentity({ identity }: { identity: Schemas["TraderIdentity"] }) {
  const { t } = useTranslation();
  const { street, postalCode, city } = identity;
  const facts = [
    ["lotSeller::address", street && `${street}, ${postalCode} ${city}`],
    ["register::siret", identity.siret],
    ["legal::vatNumber", identity.vatNumber],
    ["form::email", identity.email],
    ["register::phone", identity.phone],
    ["legal::title", identity.legalMentions],
  ] as const;
  return (
    <dl className={styles.identity}>
      {facts.map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt>{t(label)}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
