import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { classNames } from "@/lib/class-names";
import { paths } from "@/lib/paths";
import { Button } from "@/ui/button";
import styles from "./consent-banner.module.css";
import { answerConsent } from "./public/consent";

/** In the flow of the page, where it can never cover a bid's button. Refusing is as easy as accepting. */
export function ConsentBanner() {
  const { t } = useTranslation();
  return (
    <section className={styles.banner} aria-label={t("cookies::title")}>
      <div className={classNames("page-width", styles.row)}>
        <p>
          {t("consent::question")} <Link to={paths.cookies}>{t("consent::more")}</Link>
        </p>
        <Button variant="light" size="small" onClick={() => answerConsent(false)}>
          {t("consent::refuse")}
        </Button>
        <Button variant="light" size="small" onClick={() => answerConsent(true)}>
          {t("consent::accept")}
        </Button>
      </div>
    </section>
  );
}
