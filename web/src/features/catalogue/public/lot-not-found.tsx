import { IconSearchOff } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { paths } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { usePageTitle } from "@/lib/use-page-title";
import { useReturnUrl } from "@/lib/use-return-url";
import { ButtonLink } from "@/ui/button";
import { EmptyState } from "@/ui/empty-state";

/** The same for a private lot as for one that does not exist. */
export function LotNotFound() {
  const { t } = useTranslation();
  const returnUrl = useReturnUrl();
  const loggedIn = useLoginId() !== null;
  usePageTitle(t("product::notFoundTitle"));
  return (
    <EmptyState
      icon={IconSearchOff}
      titleAs="h1"
      title={t("product::notFoundTitle")}
      text={`${t("product::notFoundText")} ${t("lotNotice::invitedHint")}`}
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
