import { IconDeviceMobile, IconFingerprint } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { createPasskey, useTakesPasskeys } from "@/features/account/public/passkeys";
import { Button } from "@/ui/button";
import formStyles from "@/ui/form/form.module.css";
import { addFactor, beginEnrolment, type Factors } from "../api/factors";
import { AppSetup } from "../app-setup";
import { deviceName } from "../device-name";
import { EnrolmentFailure } from "../enrolment-failure";
import styles from "../security.module.css";
import { useAccountChange } from "../use-account-change";

interface Props {
  clientId: number;
  /** An account's first factor comes with recovery codes, which the caller must show. */
  onAdded(factors: Factors): void;
}

/** Offers a passkey or an authenticator app, and sets up the one that is chosen. */
export function AddFactor({ clientId, onAdded }: Props) {
  const { t } = useTranslation();
  const takesPasskeys = useTakesPasskeys();
  const passkey = useAccountChange(async () => {
    const { ticket, options } = await beginEnrolment(clientId, "passkey");
    const credential = await createPasskey(options);
    return addFactor(clientId, { ticket, credential, name: deviceName(navigator.userAgent) });
  }, onAdded);
  const app = useMutation({
    mutationFn: () => beginEnrolment(clientId, "totp"),
    onMutate: passkey.reset,
    gcTime: 0,
  });

  if (app.data?.app)
    return (
      <AppSetup
        clientId={clientId}
        ticket={app.data.ticket}
        app={app.data.app}
        onAdded={onAdded}
        onBack={app.reset}
      />
    );
  return (
    <div className={formStyles.form}>
      {takesPasskeys && (
        <div className={styles.way}>
          <Button busy={passkey.isPending} onClick={() => passkey.mutate()}>
            <IconFingerprint size={20} stroke={1.6} aria-hidden />
            {t("enrolment::passkey")}
          </Button>
          <p className={formStyles.note}>{t("enrolment::passkeyText")}</p>
        </div>
      )}
      <div className={styles.way}>
        <Button
          variant={takesPasskeys ? "light" : "electric"}
          busy={app.isPending}
          onClick={() => app.mutate()}
        >
          <IconDeviceMobile size={20} stroke={1.6} aria-hidden />
          {t("enrolment::app")}
        </Button>
        <p className={formStyles.note}>{t("enrolment::appText")}</p>
      </div>
      <EnrolmentFailure failure={passkey.error ?? app.error} />
    </div>
  );
}
