import { useTranslation } from "react-i18next";
import { Card } from "@/ui/card";
import styles from "./selling-steps.module.css";

const STEPS = [
  ["sellPage::ask", "sellPage::askText"],
  ["sellPage::open", "sellPage::openText"],
  ["sellPage::publish", "sellPage::publishText"],
  ["sellPage::conclude", "sellPage::concludeText"],
] as const;

export function SellingSteps() {
  const { t } = useTranslation();
  return (
    <Card title={t("sellPage::steps")}>
      <ol className={styles.steps}>
        {STEPS.map(([title, text]) => (
          <li key={title}>
            <strong>{t(title)}</strong>
            <span>{t(text)}</span>
          </li>
        ))}
      </ol>
    </Card>
  );
}
