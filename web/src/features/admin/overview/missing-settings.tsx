import { useTranslation } from "react-i18next";
import { Callout } from "@/ui/callout";
import styles from "../admin.module.css";
import type { Overview } from "../models";

const MAIL_SETTINGS = `[server]
public_url = "https://…"

[mail]
smtp_url = "smtps://user:password@host"
from = "… <no-reply@…>"`;

const CARD_SETTINGS = `[paybox]
payment_url = "https://…"
direct_urls = ["https://…"]
site = "…"
rank = "…"
identifier = "…"
hmac_key = "…"
public_key_files = ["….pem"]`;

export function MissingSettings({ setup }: { setup: Overview["setup"] }) {
  const { t } = useTranslation();
  return (
    <>
      {!setup.sendsMail && (
        <Callout tone="warning" title={t("adminHome::noMail")}>
          <p>{t("adminHome::noMailText")}</p>
          <pre className={styles.code}>{MAIL_SETTINGS}</pre>
        </Callout>
      )}
      {!setup.takesCards && (
        <Callout tone="neutral" title={t("adminHome::noCards")}>
          <p>{t("adminHome::noCardsText")}</p>
          <pre className={styles.code}>{CARD_SETTINGS}</pre>
        </Callout>
      )}
    </>
  );
}
