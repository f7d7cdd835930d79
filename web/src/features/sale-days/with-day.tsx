import { IconCalendarOff } from "@tabler/icons-react";
import { Fragment, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useParams } from "react-router";
import { useSaleDay } from "@/features/catalogue/api/use-sale-day";
import { errorCode } from "@/lib/api/envelope";
import type { SaleDayPage } from "@/lib/api/models";
import { classNames } from "@/lib/class-names";
import { paths, positiveInteger } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { usePageTitle } from "@/lib/use-page-title";
import { useReturnUrl } from "@/lib/use-return-url";
import { ButtonLink } from "@/ui/button";
import { EmptyState } from "@/ui/empty-state";
import { Pending } from "@/ui/pending";
import styles from "./sale-days.module.css";

interface Props {
  children(day: SaleDayPage): ReactNode;
}

/** Loads the sale day that the address names. */
export function WithDay({ children }: Props) {
  const saleDayId = positiveInteger(useParams().saleDayId);
  return saleDayId ? <Loader saleDayId={saleDayId}>{children}</Loader> : <DayNotFound />;
}

function Loader({ saleDayId, children }: Props & { saleDayId: number }) {
  const query = useSaleDay(saleDayId);
  if (errorCode(query.error) === "not_found") return <DayNotFound />;
  return (
    <div className={classNames("page-width", styles.page)}>
      {query.data ? (
        <Fragment key={saleDayId}>{children(query.data)}</Fragment>
      ) : (
        <Pending query={query} height="40rem" titleAs="h1" />
      )}
    </div>
  );
}

/** The same for a day of private lots as for one that does not exist. */
function DayNotFound() {
  const { t } = useTranslation();
  const returnUrl = useReturnUrl();
  const loggedIn = useLoginId() !== null;
  usePageTitle(t("dayPage::notFound"));
  return (
    <EmptyState
      icon={IconCalendarOff}
      titleAs="h1"
      title={t("dayPage::notFound")}
      text={t("dayPage::notFoundText")}
    >
      <ButtonLink to={paths.sales()}>{t("catalogue::browse")}</ButtonLink>
      {!loggedIn && (
        <ButtonLink variant="light" to={paths.login(returnUrl)}>
          {t("account::logIn")}
        </ButtonLink>
      )}
    </EmptyState>
  );
}
