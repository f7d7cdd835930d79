import { useTranslation } from "react-i18next";
import { STEPS } from "@/features/information/public/steps";
import styles from "./how-it-works.module.css";
import { Block } from "./public/block";

export function HowItWorks({ home }: { home: keyof typeof STEPS }) {
  const { t } = useTranslation();
  return (
    <Block title={t("howTo::title")}>
      <ol className={styles.steps}>
        {STEPS[home].map(({ title, text }) => (
          <li key={title} className={styles.step}>
            <strong>{t(title)}</strong>
            <span>{t(text)}</span>
          </li>
        ))}
      </ol>
    </Block>
  );
}
