import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { DayEntry } from "@/features/bidding/public/day-entry";
import { useRegistrationWords } from "@/features/catalogue/public/use-registration-words";
import type { SaleDayPage } from "@/lib/api/models";
import { paths } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { useRegisterPath, useReturnUrl } from "@/lib/use-return-url";
import { ButtonLink } from "@/ui/button";
import styles from "./sale-days.module.css";

interface Props {
  day: SaleDayPage;
  /** Leaves out the terms, which the next step recalls. */
  brief?: boolean;
}

/** One authorisation and one deposit for all the day's lots. Nothing if the day asks for neither. */
export function RegistrationCard({ day, brief = false }: Props) {
  const { t } = useTranslation();
  const terms = useRegistrationWords()(day);
  const loginId = useLoginId();
  const returnUrl = useReturnUrl();
  const registerPath = useRegisterPath();
  const productId = day.registrationProductId;
  if (terms.length === 0 || (day.isPublished && productId === null)) return null;

  return (
    <section className={styles.registration} aria-label={t("dayEntry::title")}>
      <h2 className={brief && loginId !== null ? "visually-hidden" : undefined}>{t("dayEntry::title")}</h2>
      {!brief && <p className={styles.note}>{terms.join(" ")}</p>}
      {loginId !== null && productId !== null && <DayEntry key={loginId} productId={productId} />}
      {loginId === null && (
        <>
          <ButtonLink to={paths.login(returnUrl)}>{t("dayEntry::logIn")}</ButtonLink>
          <p className={styles.note}>
            {t("login::noAccount")} <Link to={registerPath}>{t("account::register")}</Link>
          </p>
        </>
      )}
    </section>
  );
}
