import { useTranslation } from "react-i18next";
import { accountTypeOf } from "@/features/account/public/account-types";
import { useCurrentClient } from "@/features/account/public/current-account";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { PageHead } from "@/ui/page-head";
import { CredentialsCard } from "./credentials-card";
import { DataCard } from "./data-card";
import { DetailsCard } from "./details-card";
import { PreferencesCard } from "./preferences-card";
import styles from "./profile.module.css";

export function ProfilePage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const client = useCurrentClient();
  const since = t("profile::since", { date: formats.day(client.registrationDate) });

  return (
    <>
      <PageHead
        title={t("profile::title")}
        intro={`${t(accountTypeOf(client.accountType).label)} · ${since}`}
      />
      {client.blacklisted && <Callout tone="bad">{t("refusal::blacklisted")}</Callout>}
      <div className={styles.columns}>
        <DetailsCard />
        <div className={styles.stack}>
          <CredentialsCard />
          <PreferencesCard />
          <DataCard />
        </div>
      </div>
    </>
  );
}
