import { useTranslation } from "react-i18next";
import { useUser } from "@/features/account/api/use-user";
import { errorCode } from "@/lib/api/envelope";
import { classNames } from "@/lib/class-names";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import { Failure } from "@/ui/console/failure";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import styles from "../admin.module.css";
import { sendTestMail } from "../api/launch";
import { SmallButton } from "../small-button";

export function TestMail() {
  const { t } = useTranslation();
  const email = useUser()?.email;
  const send = useConsoleMutation(sendTestMail);
  return (
    <div className={classNames(layout.stack, styles.below)}>
      <div>
        <SmallButton busy={send.isPending} onClick={() => send.mutate()}>
          {t("adminLaunch::send")}
        </SmallButton>
      </div>
      {send.isSuccess && (
        <Callout tone="good" role="status">
          {t("adminLaunch::sent", { email })}
        </Callout>
      )}
      {errorCode(send.error) === "mail_refused" ? (
        <Callout tone="bad" role="alert" title={t("adminLaunch::refused")}>
          <p className={styles.code} lang="en">
            {send.error?.message}
          </p>
        </Callout>
      ) : (
        <Failure error={send.error} />
      )}
    </div>
  );
}
