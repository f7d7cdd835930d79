import { IconCircleCheck, IconLinkOff, IconMail, IconMailOff } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useMatch, useParams } from "react-router";
import { ApiError } from "@/lib/api/envelope";
import { paths, routes } from "@/lib/paths";
import { usePageTitle } from "@/lib/use-page-title";
import { Button, ButtonLink } from "@/ui/button";
import { EmptyState } from "@/ui/empty-state";
import { FormFailure } from "@/ui/form/form-failure";
import { confirmSubscription, endSubscription } from "./api/subscription";
import styles from "./link-page.module.css";

const CONFIRM = {
  send: confirmSubscription,
  icon: IconMail,
  title: "newsletter::confirmTitle",
  action: "newsletter::confirm",
  done: "newsletter::confirmed",
} as const;

const LEAVE = {
  send: endSubscription,
  icon: IconMailOff,
  title: "newsletter::leaveTitle",
  action: "newsletter::leave",
  done: "newsletter::left",
} as const;

/** Where the newsletter's mailed links lead. It acts only on a press, as mail scanners open links too. */
export function NewsletterLinkPage() {
  const { t } = useTranslation();
  const { token = "" } = useParams();
  const link = useMatch(routes.confirmNewsletter) ? CONFIRM : LEAVE;
  const request = useMutation({ mutationFn: () => link.send(token) });
  const refused = request.error instanceof ApiError && request.error.status === 400;
  usePageTitle(t("newsletter::title"));

  return (
    <div aria-live="polite" className={styles.page}>
      {request.isSuccess || refused ? (
        <EmptyState
          icon={refused ? IconLinkOff : IconCircleCheck}
          titleAs="h1"
          title={t(refused ? "validation::refusedTitle" : link.done)}
          text={refused ? t("newsletter::refusedText") : undefined}
        >
          <ButtonLink to={paths.sales()}>{t("catalogue::browse")}</ButtonLink>
        </EmptyState>
      ) : (
        <EmptyState icon={link.icon} titleAs="h1" title={t(link.title)}>
          <FormFailure failure={request.error} />
          <Button busy={request.isPending} onClick={() => request.mutate()}>
            {t(link.action)}
          </Button>
        </EmptyState>
      )}
    </div>
  );
}
