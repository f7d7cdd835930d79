import { useTranslation } from "react-i18next";
import { Card } from "@/ui/card";
import layout from "@/ui/console/console.module.css";
import styles from "../admin.module.css";
import { Facts } from "../facts";
import type { Launch } from "../models";

/** Advice only: the values come from the mail provider, and the server does not look the records up. */
export function MailRecords({ mailDomain, smtpHost }: Pick<Launch, "mailDomain" | "smtpHost">) {
  const { t } = useTranslation();
  // The default sender is under `.invalid`, where nobody can publish a record.
  const domain = mailDomain.endsWith(".invalid") ? "example.org" : mailDomain;
  const records = [
    { kind: "SPF", why: "adminLaunch::spf", name: domain, value: "v=spf1 include:… ~all" },
    { kind: "DKIM", why: "adminLaunch::dkim", name: `…._domainkey.${domain}`, value: "v=DKIM1; k=rsa; p=…" },
    {
      kind: "DMARC",
      why: "adminLaunch::dmarc",
      name: `_dmarc.${domain}`,
      value: `v=DMARC1; p=none; rua=mailto:…@${domain}`,
    },
  ] as const;

  return (
    <Card title={t("adminLaunch::records")}>
      <p>{t("adminLaunch::recordsText")}</p>
      <Facts
        facts={[
          [t("adminLaunch::domain"), domain === mailDomain && domain],
          [t("adminLaunch::smtpHost"), smtpHost],
        ]}
      />
      <ul className={styles.entries}>
        {records.map(({ kind, why, name, value }) => (
          <li key={kind}>
            <strong>{kind}</strong>
            <p className={layout.note}>{t(why)}</p>
            <pre className={styles.code}>{`${name}  TXT  "${value}"`}</pre>
          </li>
        ))}
      </ul>
    </Card>
  );
}
