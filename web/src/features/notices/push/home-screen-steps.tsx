import { useTranslation } from "react-i18next";
import styles from "./push.module.css";

/** An iPhone or an iPad gives notifications only to a site that is opened from the Home Screen. */
export function HomeScreenSteps() {
  const { t } = useTranslation();
  return (
    <>
      <p>{t("push::homeScreen")}</p>
      <ol className={styles.steps}>
        <li>{t("push::homeScreenShare")}</li>
        <li>{t("push::homeScreenAdd")}</li>
        <li>{t("push::homeScreenOpen")}</li>
      </ol>
    </>
  );
}
