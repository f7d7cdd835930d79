import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import { sellerPaths } from "@/lib/console-paths";
import { withQuery } from "@/lib/paths";
import { Badge } from "@/ui/badge";
import { Button, ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import { DataTable } from "@/ui/data-table";
import { Pending } from "@/ui/pending";
import { removeWebhook, useWebhooks } from "../api/webhooks";
import styles from "../settings.module.css";
import { NewWebhookDialog } from "./new-webhook-dialog";
import { EVENTS } from "./words";

export function WebhookList() {
  const { t } = useTranslation();
  const query = useWebhooks();
  const [isAdding, setAdding] = useState(false);
  const [removed, setRemoved] = useState<Schemas["Webhook"]>();
  const webhooks = query.data;

  return (
    <Card title={t("webhook::title")}>
      <p className={layout.note}>{t("webhook::intro")}</p>
      {!webhooks && <Pending query={query} height="6rem" />}
      {webhooks?.length === 0 && <p>{t("webhook::none")}</p>}
      {webhooks && webhooks.length > 0 && (
        <DataTable
          label={t("webhook::title")}
          rows={webhooks}
          rowKey={({ id }) => id}
          columns={[
            {
              header: t("webhook::url"),
              bare: true,
              cell: ({ url, events, isFailing }) => (
                <>
                  <strong className={styles.address}>{url}</strong>{" "}
                  {isFailing && <Badge tone="bad">{t("delivery::failed")}</Badge>}
                  <p className={layout.note}>
                    {events.map((event) => (event === "ping" ? event : t(EVENTS[event].label))).join(" · ")}
                  </p>
                </>
              ),
            },
            {
              header: t("console::actions"),
              align: "end",
              bare: true,
              cell: (webhook) => (
                <div className={layout.row}>
                  <ButtonLink
                    variant="light"
                    size="small"
                    to={withQuery(sellerPaths.integrations, { webhook: webhook.id })}
                  >
                    {t("delivery::title")}
                  </ButtonLink>
                  <Button variant="light" size="small" onClick={() => setRemoved(webhook)}>
                    {t("action::delete")}
                  </Button>
                </div>
              ),
            },
          ]}
        />
      )}
      <div>
        <Button variant="dark" size="small" onClick={() => setAdding(true)}>
          {t("webhook::add")}
        </Button>
      </div>
      {isAdding && <NewWebhookDialog onClose={() => setAdding(false)} />}
      {removed && (
        <ConfirmDialog
          title={t("webhook::remove")}
          confirm={t("action::delete")}
          action={() => removeWebhook(removed.id)}
          onClose={() => setRemoved(undefined)}
        >
          <strong className={styles.address}>{removed.url}</strong>
          <p>{t("webhook::removeText")}</p>
        </ConfirmDialog>
      )}
    </Card>
  );
}
