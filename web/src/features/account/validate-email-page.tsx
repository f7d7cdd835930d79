import { IconCircleCheck, IconLinkOff } from "@tabler/icons-react";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router";
import { ApiError } from "@/lib/api/envelope";
import { publicKeys } from "@/lib/api/query-keys";
import { paths } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { usePageTitle } from "@/lib/use-page-title";
import { useReturnUrl } from "@/lib/use-return-url";
import { ButtonLink } from "@/ui/button";
import { EmptyState } from "@/ui/empty-state";
import { LoadError } from "@/ui/load-error";
import { Skeleton } from "@/ui/skeleton";
import { validateEmail } from "./api/validate-email";

export function ValidateEmailPage() {
  const { t } = useTranslation();
  const token = useSearchParams()[0].get("token") ?? "";
  const loggedIn = useLoginId() !== null;
  const queryClient = useQueryClient();
  const returnUrl = useReturnUrl();
  usePageTitle(t("validation::title"));

  // Validating twice is harmless, so it can be a query. Static, or it would invalidate itself.
  const validation = useQuery({
    queryKey: publicKeys.emailValidation(token),
    queryFn: async () => {
      await validateEmail(token);
      void queryClient.invalidateQueries();
      return true;
    },
    staleTime: "static",
  });

  if (validation.isPending) return <Skeleton height="20rem" />;
  if (validation.error && !(validation.error instanceof ApiError && validation.error.status === 400)) {
    return <LoadError titleAs="h1" onRetry={validation.refetch} />;
  }
  return (
    <EmptyState
      icon={validation.isSuccess ? IconCircleCheck : IconLinkOff}
      titleAs="h1"
      title={t(validation.isSuccess ? "validation::doneTitle" : "validation::refusedTitle")}
      text={t(validation.isSuccess ? "validation::doneText" : "validation::refusedText")}
    >
      {loggedIn ? (
        <ButtonLink to={returnUrl ?? paths.sales()}>
          {t(returnUrl ? "action::continue" : "catalogue::browse")}
        </ButtonLink>
      ) : (
        <ButtonLink to={paths.login(returnUrl)}>{t("account::logIn")}</ButtonLink>
      )}
    </EmptyState>
  );
}
