import { IconWebhook } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { Schemas } from "@/lib/api/models";
import { sellerPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import { Failure } from "@/ui/console/failure";
import { FilterTabs } from "@/ui/console/filter-tabs";
import { PagedList } from "@/ui/console/paged-list";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { useUrlFilter } from "@/ui/console/use-url-filter";
import { DataTable } from "@/ui/data-table";
import { EmptyState } from "@/ui/empty-state";
import formStyles from "@/ui/form/form.module.css";
import { PageHead } from "@/ui/page-head";
import { pingWebhook, replayDeliveries, useDeliveries } from "../api/webhooks";
import styles from "../settings.module.css";
import { MessageCell, OutcomeCell, STATUSES } from "./delivery-cells";

const FILTERS = ["all", "pending", "delivered", "failed"] as const;

export function DeliveryLog({ webhook: { id, url } }: { webhook: Schemas["Webhook"] }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [filter, setFilter] = useUrlFilter("statut", FILTERS);
  const list = useDeliveries(id, filter === "all" ? undefined : filter);
  const send = useConsoleMutation(async (what: "ping" | "failed" | number) => {
    if (what === "ping") return pingWebhook(id).then(() => 1);
    return (await replayDeliveries(id, what === "failed" ? undefined : what)).replayed;
  });
  const sendButton = (what: "ping" | "failed" | number, label: string) => (
    <Button
      variant="light"
      size="small"
      busy={send.isPending && send.variables === what}
      onClick={() => send.mutate(what)}
    >
      {label}
    </Button>
  );

  return (
    <>
      <Link className={formStyles.aside} to={sellerPaths.integrations}>
        ← {t("sellerNav::integrations")}
      </Link>
      <PageHead title={t("delivery::title")}>
        <div className={layout.row}>
          {sendButton("ping", t("delivery::ping"))}
          {sendButton("failed", t("delivery::replayFailed"))}
        </div>
      </PageHead>
      <strong className={styles.address}>{url}</strong>
      <FilterTabs
        label={t("desk::filter")}
        value={filter}
        onChange={setFilter}
        options={FILTERS.map((value) => ({
          value,
          label: t(value === "all" ? "desk::all" : STATUSES[value].label),
        }))}
      />
      <Failure error={send.error} />
      {send.isSuccess && (
        <Callout tone="info" role="status">
          {t("delivery::queued", { total: send.data })}
        </Callout>
      )}
      <PagedList
        list={list}
        empty={<EmptyState icon={IconWebhook} title={t("desk::nothingHere")} text={t("delivery::kept")} />}
      >
        {(deliveries) => (
          <DataTable
            label={t("delivery::title")}
            rows={deliveries}
            rowKey={(delivery) => delivery.id}
            columns={[
              {
                header: t("delivery::message"),
                bare: true,
                cell: (delivery) => <MessageCell delivery={delivery} />,
              },
              { header: t("statement::date"), cell: ({ date }) => formats.moment(date) },
              { header: t("desk::status"), cell: (delivery) => <OutcomeCell delivery={delivery} /> },
              {
                header: t("console::actions"),
                align: "end",
                bare: true,
                cell: (delivery) =>
                  delivery.status !== "pending" && sendButton(delivery.id, t("delivery::replay")),
              },
            ]}
          />
        )}
      </PagedList>
    </>
  );
}
