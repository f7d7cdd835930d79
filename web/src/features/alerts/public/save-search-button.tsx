import { IconBellPlus } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useUser } from "@/features/account/api/use-user";
import { LoginPrompt } from "@/features/account/public/login-prompt";
import { NoMailYet } from "@/features/account/public/no-mail-yet";
import { paths } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { useReturnUrl } from "@/lib/use-return-url";
import { Button, ButtonLink } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Dialog } from "@/ui/dialog";
import { Skeleton } from "@/ui/skeleton";
import { AlertNameForm, LONGEST_NAME } from "../alert-name-form";
import { type NewAlert, useCreateAlert } from "../api/alerts";

/** `name` is only a proposal. */
export function SaveSearchButton(alert: NewAlert) {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const loggedIn = useLoginId() !== null;
  const clientId = useUser()?.user_id;
  const returnUrl = useReturnUrl();
  const close = () => setOpen(false);

  return (
    <>
      <Button variant="light" size="small" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <IconBellPlus size={18} aria-hidden />
        {t("alerts::create")}
      </Button>
      {open && (
        <Dialog title={t("alerts::create")} onClose={close}>
          {!loggedIn && <LoginPrompt reason={t("alerts::loginNeeded")} returnUrl={returnUrl} />}
          {loggedIn &&
            (clientId ? <Saving {...{ alert, clientId }} onClose={close} /> : <Skeleton height="12rem" />)}
        </Dialog>
      )}
    </>
  );
}

function Saving({ alert, clientId, onClose }: { alert: NewAlert; clientId: number; onClose(): void }) {
  const { t } = useTranslation();
  const isMailed = useUser()?.email_verified;
  const creation = useCreateAlert(clientId);
  const [values, setValues] = useState({ name: [...alert.name].slice(0, LONGEST_NAME).join("") });

  if (creation.isSuccess) {
    return (
      <>
        <Callout tone="good" role="alert" title={t("alerts::created")}>
          {isMailed && t("alerts::intro")}
        </Callout>
        <NoMailYet about="alerts" />
        <Button autoFocus onClick={onClose}>
          {t("action::continue")}
        </Button>
        <ButtonLink variant="light" to={paths.alerts}>
          {t("alerts::manage")}
        </ButtonLink>
      </>
    );
  }
  return (
    <>
      {isMailed ? <p>{t("alerts::intro")}</p> : <NoMailYet about="alerts" />}
      <AlertNameForm
        record={{ values, setValues }}
        submitLabel={t("alerts::save")}
        write={creation}
        onSubmit={(name) => creation.mutate({ ...alert, name })}
        onCancel={onClose}
      />
    </>
  );
}
