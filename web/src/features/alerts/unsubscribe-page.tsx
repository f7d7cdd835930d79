import { IconBellOff, IconCircleCheck, IconUnlink } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useParams } from "react-router";
import { errorCode } from "@/lib/api/envelope";
import { paths, positiveInteger } from "@/lib/paths";
import { usePageTitle } from "@/lib/use-page-title";
import { Button, ButtonLink } from "@/ui/button";
import { Column } from "@/ui/column";
import { EmptyState } from "@/ui/empty-state";
import { FormFailure } from "@/ui/form/form-failure";
import { unsubscribe } from "./api/unsubscribe";

const STEPS = {
  asking: { icon: IconBellOff, title: "alertEnd::title", text: "alertEnd::text" },
  done: { icon: IconCircleCheck, title: "alertEnd::doneTitle", text: "alertEnd::doneText" },
  refused: { icon: IconUnlink, title: "alertEnd::refusedTitle", text: "alertEnd::refusedText" },
} as const;

/** Mail scanners open links, so opening this one ends nothing: only its button does. */
export function UnsubscribePage() {
  const { t } = useTranslation();
  const { alertId: alert, clientId: client, token } = useParams();
  const [alertId, clientId] = [positiveInteger(alert), positiveInteger(client)];
  const link = alertId && clientId && token ? { alertId, clientId, token } : null;
  const ending = useMutation({ mutationFn: unsubscribe });
  const refused = !link || errorCode(ending.error) === "invalid_token";
  const { icon, title, text } = refused ? STEPS.refused : ending.isSuccess ? STEPS.done : STEPS.asking;
  usePageTitle(t(title));

  return (
    <Column>
      <div aria-live="polite">
        <EmptyState icon={icon} titleAs="h1" title={t(title)} text={t(text)}>
          {!refused && !ending.isSuccess && (
            <>
              <FormFailure failure={ending.error} />
              <Button busy={ending.isPending} onClick={() => ending.mutate(link)}>
                {t("alertEnd::confirm")}
              </Button>
            </>
          )}
          <ButtonLink variant="light" to={paths.alerts}>
            {t("alerts::manage")}
          </ButtonLink>
        </EmptyState>
      </div>
    </Column>
  );
}
