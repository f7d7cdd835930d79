import { IconCircleCheck } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Navigate } from "react-router";
import { useObservable } from "@/lib/observable";
import { paths } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { usePageTitle } from "@/lib/use-page-title";
import { useReturnUrl } from "@/lib/use-return-url";
import { ButtonLink } from "@/ui/button";
import { EmptyState } from "@/ui/empty-state";
import { chosenLogOut } from "./api/log-out";

const WORDS = {
  loggedOut: { title: "loggedOut::loggedOut", text: "loggedOut::loggedOutText" },
  deleted: { title: "loggedOut::deleted", text: "loggedOut::deletedText" },
  passwordReset: { title: "loggedOut::passwordReset", text: "loggedOut::passwordResetText" },
} as const;

export function SignedOutPage() {
  const { t } = useTranslation();
  const reason = useObservable(chosenLogOut)?.reason ?? "loggedOut";
  const { title, text } = WORDS[reason];
  const returnUrl = useReturnUrl();
  usePageTitle(t(title));
  if (useLoginId() !== null) return <Navigate to={returnUrl ?? paths.home} replace />;

  return (
    <EmptyState icon={IconCircleCheck} titleAs="h1" title={t(title)} text={t(text)}>
      {reason !== "deleted" && <ButtonLink to={paths.login(returnUrl)}>{t("account::logIn")}</ButtonLink>}
      <ButtonLink variant="light" to={paths.sales()}>
        {t("catalogue::browse")}
      </ButtonLink>
    </EmptyState>
  );
}
