import { useTranslation } from "react-i18next";
import { Link, useParams } from "react-router";
import { ContactCard, contactName } from "@/features/staff/public/contact-card";
import { adminPaths } from "@/lib/console-paths";
import { languageOf } from "@/lib/i18n/languages";
import { useFormats } from "@/lib/i18n/use-formats";
import { positiveInteger, withQuery } from "@/lib/paths";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import layout from "@/ui/console/console.module.css";
import { wholeList } from "@/ui/console/table/use-loaded-list";
import { PageHead } from "@/ui/page-head";
import { useIsAdministrator } from "../access";
import { useClientFile } from "../api/clients";
import { Facts } from "../facts";
import { PendingRecord } from "../pending-record";
import { useDialog } from "../use-dialog";
import { ClientBadges } from "./client-badges";
import { ClientDecisions } from "./client-decisions";
import { ClientRequests } from "./client-requests";
import { DocumentTable } from "./document-table";
import { PurchaseTable } from "./purchase-table";

export function ClientPage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const dialog = useDialog();
  const isAdministrator = useIsAdministrator();
  const query = useClientFile(positiveInteger(useParams().id) ?? 0);
  if (!query.data) return <PendingRecord query={query} listPath={adminPaths.clients} />;

  const { client, documents, purchases, defaultsCount: defaults, siretSharers } = query.data;
  const contact = { ...client, clientId: client.id };
  return (
    <>
      <PageHead title={contactName(contact)}>
        <ClientBadges client={client} />
      </PageHead>
      {defaults > 0 && <Callout tone="warning" title={t("adminClients::defaults", { number: defaults })} />}
      {siretSharers > 0 && (
        <Callout tone="warning" title={t("adminClients::sharers", { number: siretSharers })}>
          <Link to={withQuery(adminPaths.clients, { q: client.siret ?? undefined })}>
            {t("adminClients::seeSharers")}
          </Link>
        </Callout>
      )}
      <Card title={t("adminSellers::details")}>
        <div className={layout.columns}>
          <ContactCard contact={contact} />
          <div className={layout.lines}>
            <Facts
              facts={[
                [t("adminClients::registered"), formats.day(client.registrationDate)],
                [t("admin::language"), languageOf(client.language).name],
                [
                  t("adminClients::secondFactor"),
                  t(client.hasSecondFactor ? "conflict::yes" : "conflict::no"),
                ],
              ]}
            />
            {isAdministrator && client.sellerId !== null && (
              <Link to={adminPaths.seller(client.sellerId)}>{t("adminClients::seller")}</Link>
            )}
            {isAdministrator && (
              <Link to={withQuery(adminPaths.log, { client: client.id })}>{t("adminLog::aboutClient")}</Link>
            )}
            {isAdministrator && (client.marketplaceRole || client.sellerId !== null) && (
              <Link to={withQuery(adminPaths.log, { auteur: client.id })}>{t("adminClients::log")}</Link>
            )}
          </div>
        </div>
        <ClientDecisions file={query.data} dialog={dialog} />
      </Card>
      <Card title={t("adminNav::documents")}>
        {documents.length > 0 ? (
          <DocumentTable list={wholeList(documents)} empty={null} />
        ) : (
          <p>{t("adminClients::noDocuments")}</p>
        )}
      </Card>
      {isAdministrator && (
        <Card title={t("adminClients::purchases")}>
          {purchases.length > 0 ? (
            <PurchaseTable purchases={purchases} />
          ) : (
            <p>{t("adminClients::noPurchases")}</p>
          )}
        </Card>
      )}
      {isAdministrator && <ClientRequests client={client} dialog={dialog} />}
      {dialog.element}
    </>
  );
}
