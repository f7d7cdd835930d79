import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { Link, Navigate, useNavigate, useSearchParams } from "react-router";
import { trackInteraction } from "@/features/consent/public/analytics";
import type { Registration } from "@/lib/api/models";
import { paths } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { useProvenance, useReturnUrl } from "@/lib/use-return-url";
import { Card } from "@/ui/card";
import { Column } from "@/ui/column";
import { PageHead } from "@/ui/page-head";
import { Skeleton } from "@/ui/skeleton";
import { logIn } from "./api/log-in";
import { ACCOUNT_TYPES, AUTHORITY } from "./public/account-types";
import { RegisterForm } from "./public/register-form";

export function RegisterPage() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const returnUrl = useReturnUrl();
  const provenance = useProvenance();
  const forOrganisations = useSearchParams()[0].get("compte") === "collectivite";
  // It fails when the address already had an account. The welcome is the same, and offers to log in.
  const firstLogin = useMutation({ mutationFn: logIn, gcTime: 0 });

  if (useLoginId() !== null && firstLogin.isIdle) return <Navigate to={returnUrl ?? paths.home} replace />;

  function welcome({ email, password, firstName, accountType }: Registration) {
    trackInteraction("register", { accountType, p: provenance });
    // In the history's state, as an address ends up in logs.
    const state = { email, name: firstName };
    firstLogin.mutate(
      { email, password },
      { onSettled: () => navigate(paths.welcome(returnUrl), { state, replace: true }) },
    );
  }

  return (
    <Column>
      <PageHead title={t("account::register")} intro={t("register::intro")} />
      {/* First, since a member who follows a link to his own pages lands here too. */}
      <p>
        {t("register::haveAccount")} <Link to={paths.login(returnUrl)}>{t("account::logIn")}</Link>
      </p>
      <Card>
        {firstLogin.isIdle ? (
          <RegisterForm
            initialType={forOrganisations ? AUTHORITY : ACCOUNT_TYPES[0]}
            onRegistered={welcome}
          />
        ) : (
          <Skeleton height="20rem" />
        )}
      </Card>
    </Column>
  );
}
