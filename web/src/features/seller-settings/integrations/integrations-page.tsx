import { useTranslation } from "react-i18next";
import { paths, positiveInteger } from "@/lib/paths";
import { useUrlParam } from "@/ui/console/use-url-filter";
import { PageHead } from "@/ui/page-head";
import { Pending } from "@/ui/pending";
import { useWebhooks } from "../api/webhooks";
import { DeliveryLog } from "./delivery-log";
import { KeyList } from "./key-list";
import { WebhookList } from "./webhook-list";

export function IntegrationsPage() {
  const { t } = useTranslation();
  const query = useWebhooks();
  const openId = positiveInteger(useUrlParam("webhook")[0]);
  const webhook = query.data?.find(({ id }) => id === openId);

  if (openId && !query.data) return <Pending query={query} height="24rem" titleAs="h1" />;
  if (webhook) return <DeliveryLog key={webhook.id} webhook={webhook} />;
  return (
    <>
      <PageHead title={t("sellerNav::integrations")} intro={t("integrations::intro")}>
        {/* The server writes this page, so the router must not take the link. */}
        <a href={paths.apiReference} target="_blank" rel="noopener">
          {t("integrations::reference")}
        </a>
      </PageHead>
      <KeyList />
      <WebhookList />
    </>
  );
}
