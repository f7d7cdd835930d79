import { IconMailForward } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Navigate, useLocation, useParams } from "react-router";
import { useSiteConfig } from "@/lib/api/site-config";
import { emailProblem } from "@/lib/email";
import { isRecord } from "@/lib/is-record";
import { paths } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { usePageTitle } from "@/lib/use-page-title";
import { useReturnUrl } from "@/lib/use-return-url";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { Column } from "@/ui/column";
import { EmptyState } from "@/ui/empty-state";
import { useUser } from "./api/use-user";
import { DemoMailNote } from "./public/demo-mail-note";

/** Anyone can write this page's address, and must not get a message of his own shown as the site's. */
const NAME = /^[\p{L}\p{M}' ’-]{1,40}$/u;

export function WelcomePage() {
  const { t } = useTranslation();
  const { state } = useLocation();
  const params = useParams();
  const returnUrl = useReturnUrl();
  const staticAppUrl = useSiteConfig()?.staticAppUrl;
  const { email, name } = isRecord(state) ? state : params;
  const loggedIn = useLoginId() !== null;
  usePageTitle(t("welcome::title"));

  if (useUser()?.email_verified) return <Navigate to={returnUrl ?? paths.home} replace />;

  const hasEmail = typeof email === "string" && !emailProblem(email);
  const hasName = typeof name === "string" && NAME.test(name);
  return (
    <Column>
      <Card>
        <EmptyState
          icon={IconMailForward}
          titleAs="h1"
          title={hasName ? t("welcome::titleNamed", { name }) : t("welcome::title")}
          text={hasEmail ? t("welcome::sentTo", { email }) : t("welcome::sent")}
        >
          <ButtonLink to={loggedIn ? (returnUrl ?? paths.sales()) : paths.login(returnUrl)}>
            {t(loggedIn ? "action::continue" : "account::logIn")}
          </ButtonLink>
          {params.app && staticAppUrl && (
            <ButtonLink variant="light" to={staticAppUrl}>
              {t("welcome::backToApp")}
            </ButtonLink>
          )}
        </EmptyState>
        <DemoMailNote />
      </Card>
    </Column>
  );
}
