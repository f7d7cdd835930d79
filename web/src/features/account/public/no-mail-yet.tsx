import { useTranslation } from "react-i18next";
import { Callout } from "@/ui/callout";
import { useUser } from "../api/use-user";
import { ResendLink } from "../resend-link";
import styles from "./no-mail-yet.module.css";

const TEXTS = { alerts: "validation::alertsWait", reminders: "validation::remindersWait" } as const;

/** Goes wherever mail is promised, which a client gets only once he has validated his address. */
export function NoMailYet({ about }: { about: keyof typeof TEXTS }) {
  const { t } = useTranslation();
  const user = useUser();
  if (!user || user.email_verified) return null;
  return (
    <Callout tone="warning" title={t("validation::noMailYet")}>
      <p>{t(TEXTS[about], { email: user.email })}</p>
      <p className={styles.resend}>
        <ResendLink email={user.email} />
      </p>
    </Callout>
  );
}
