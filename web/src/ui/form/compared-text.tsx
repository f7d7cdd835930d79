import { useTranslation } from "react-i18next";
import styles from "./compared-text.module.css";
import { textDifference } from "./text-difference";

/** Shows one version of a field, and marks where it differs from the other version. */
export function ComparedText({ text, other }: { text: string; other: string }) {
  const { t } = useTranslation();
  if (!text) return <span className={styles.empty}>{t("conflict::empty")}</span>;
  const { before, changed, after } = textDifference(text, other);
  return (
    <span className={styles.text}>
      {before}
      {changed && <mark>{changed}</mark>}
      {after}
    </span>
  );
}
