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
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { statusColumn } from "@/ui/console/table/status-column";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { useUrlFilter } from "@/ui/console/use-url-filter";
import { EmptyState } from "@/ui/empty-state";
import formStyles from "@/ui/form/form.module.css";
import { PageHead } from "@/ui/page-head";
import { pingWebhook, replayDeliveries, useDeliveries } from "../api/webhooks";
import styles from "../settings.module.css";
import { outcomeOf, STATUSES } from "./delivery-outcome";

const FILTERS = ["all", "pending", "delivered", "failed"] as const;

export function DeliveryLog({ webhook: { id, url } }: { webhook: Schemas["Webhook"] }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [filter] = useUrlFilter("statut", FILTERS);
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
  const replayButton = (delivery: Schemas["WebhookDelivery"]) =>
    delivery.status !== "pending" && sendButton(delivery.id, t("delivery::replay"));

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
      <Failure error={send.error} />
      {send.isSuccess && (
        <Callout tone="info" role="status">
          {t("delivery::queued", { total: send.data })}
        </Callout>
      )}
      <LoadedTable
        label={t("delivery::title")}
        list={list}
        tabs={{
          param: "statut",
          label: t("desk::filter"),
          options: FILTERS.map((value) => ({
            value,
            label: t(value === "all" ? "desk::all" : STATUSES[value].label),
          })),
        }}
        rowKey={(delivery) => delivery.id}
        rowName={({ event, date }) => `${event} · ${formats.moment(date)}`}
        empty={<EmptyState icon={IconWebhook} title={t("desk::nothingHere")} text={t("delivery::kept")} />}
        columns={[
          {
            id: "message",
            header: t("delivery::message"),
            width: 9,
            value: ({ event }) => event,
            facet: ({ event }) => event,
          },
          {
            id: "date",
            header: t("statement::date"),
            kind: "date",
            width: 9,
            value: ({ date }) => date,
            cell: ({ date }) => formats.moment(date),
          },
          {
            ...statusColumn<Schemas["WebhookDelivery"]>(t, ({ status }) => STATUSES[status]),
            width: 8,
            prominent: true,
          },
          {
            id: "resultat",
            header: t("adminLog::result"),
            value: (delivery) => outcomeOf(delivery, t, formats),
          },
          { id: "id", header: "webhook-id", shown: "never", value: ({ messageId }) => messageId },
          {
            id: "actions",
            header: t("console::actions"),
            kind: "actions",
            shown: "wide",
            width: 9,
            cell: replayButton,
          },
        ]}
        actions={[
          {
            label: t("delivery::replay"),
            appliesTo: ({ status }) => status !== "pending",
            run: (delivery) => replayDeliveries(id, delivery.id),
          },
        ]}
        details={(delivery) => (
          <>
            <p>{outcomeOf(delivery, t, formats)}</p>
            {replayButton(delivery)}
            <pre className={styles.payload} translate="no">
              {`webhook-id: ${delivery.messageId}\n\n${delivery.payload}`}
            </pre>
          </>
        )}
      />
    </>
  );
}
