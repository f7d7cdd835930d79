import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { accountTypeOf } from "@/features/account/public/account-types";
import { useCurrentClient } from "@/features/account/public/current-account";
import { CompanyStatus } from "@/features/documents/public/company-status";
import { PushCard } from "@/features/notices/public/push-card";
import { useSiteConfig } from "@/lib/api/site-config";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths } from "@/lib/paths";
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
  const flags = useSiteConfig()?.flags;
  const hasDocumentsPage = flags?.newDocumentPage && flags.newTokenLogin;
  const since = t("profile::since", { date: formats.day(client.registrationDate) });

  return (
    <>
      <PageHead
        title={t("profile::title")}
        intro={`${t(accountTypeOf(client.accountType).label)} · ${since}`}
      />
      {client.blacklisted && <Callout tone="bad">{t("refusal::blacklisted")}</Callout>}
      <CompanyStatus>
        {hasDocumentsPage && <Link to={paths.documents}>{t("documents::title")}</Link>}
      </CompanyStatus>
      <div className={styles.columns}>
        <DetailsCard />
        <div className={styles.stack}>
          <CredentialsCard />
          <PreferencesCard />
          <PushCard />
          <DataCard />
        </div>
      </div>
    </>
  );
}
