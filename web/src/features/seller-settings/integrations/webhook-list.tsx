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
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { wholeList } from "@/ui/console/table/use-loaded-list";
import { removeWebhook, useWebhooks } from "../api/webhooks";
import styles from "../settings.module.css";
import { NewWebhookDialog } from "./new-webhook-dialog";
import { EVENTS } from "./words";

export function WebhookList() {
  const { t } = useTranslation();
  const query = useWebhooks();
  const [isAdding, setAdding] = useState(false);
  const [removed, setRemoved] = useState<Schemas["Webhook"]>();

  return (
    <Card title={t("webhook::title")}>
      <p className={layout.note}>{t("webhook::intro")}</p>
      <LoadedTable
        label={t("webhook::title")}
        prefix="webhooks-"
        list={wholeList(query.data, query)}
        rowKey={({ id }) => id}
        rowName={({ url }) => url}
        empty={<p>{t("webhook::none")}</p>}
        columns={[
          {
            id: "adresse",
            header: t("webhook::url"),
            value: ({ url }) => url,
            cell: ({ url, isFailing }) => (
              <>
                {isFailing && <Badge tone="bad">{t("delivery::failed")}</Badge>} {url}
              </>
            ),
          },
          {
            id: "evenements",
            header: t("webhook::events"),
            value: ({ events }) =>
              events.map((event) => (event === "ping" ? event : t(EVENTS[event].label))).join(" · "),
          },
          {
            id: "actions",
            header: t("console::actions"),
            kind: "actions",
            width: 16,
            cell: (webhook) => (
              <>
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
              </>
            ),
          },
        ]}
        actions={[
          { label: t("action::delete"), text: t("webhook::removeText"), run: ({ id }) => removeWebhook(id) },
        ]}
      />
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
