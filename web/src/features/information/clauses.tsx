import { useTranslation } from "react-i18next";
import type { MessageKey } from "@/lib/i18n/options";
import { Card } from "@/ui/card";
import styles from "./information.module.css";

export function Clauses({ clauses }: { clauses: readonly { title: MessageKey; text: MessageKey }[] }) {
  const { t } = useTranslation();
  return (
    <Card>
      {clauses.map(({ title, text }) => (
        <div key={title} className={styles.clause}>
          <h2>{t(title)}</h2>
          <p>{t(text)}</p>
        </div>
      ))}
    </Card>
  );
}
