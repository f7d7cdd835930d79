import { useTranslation } from "react-i18next";
import { groupIban } from "@/lib/iban";
import styles from "../settings.module.css";

export function AccountFacts({ iban, bic }: { iban: string; bic?: string | null }) {
  const { t } = useTranslation();
  return (
    <dl className={styles.account}>
      <div>
        <dt>{t("business::iban")}</dt>
        <dd translate="no">{groupIban(iban)}</dd>
      </div>
      {bic && (
        <div>
          <dt>{t("business::bic")}</dt>
          <dd translate="no">{bic}</dd>
        </div>
      )}
    </dl>
  );
}
