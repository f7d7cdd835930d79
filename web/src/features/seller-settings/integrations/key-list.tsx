import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import { DataTable } from "@/ui/data-table";
import { Pending } from "@/ui/pending";
import { revokeApiKey, useApiKeys } from "../api/keys";
import { NewKeyDialog } from "./new-key-dialog";
import { SCOPES } from "./words";

export function KeyList() {
  const { t } = useTranslation();
  const formats = useFormats();
  const query = useApiKeys();
  const [isCreating, setCreating] = useState(false);
  const [revoked, setRevoked] = useState<Schemas["ApiKey"]>();
  const keys = query.data;

  return (
    <Card title={t("apiKey::title")}>
      <p className={layout.note}>{t("apiKey::intro")}</p>
      {!keys && <Pending query={query} height="6rem" />}
      {keys?.length === 0 && <p>{t("apiKey::none")}</p>}
      {keys && keys.length > 0 && (
        <DataTable
          label={t("apiKey::title")}
          rows={keys}
          rowKey={({ id }) => id}
          columns={[
            {
              header: t("apiKey::name"),
              bare: true,
              cell: ({ name, lastCharacters, creationDate }) => (
                <>
                  <strong className={layout.typed}>{name}</strong>
                  <p className={layout.note}>
                    <code>…{lastCharacters}</code> · {formats.day(creationDate)}
                  </p>
                </>
              ),
            },
            {
              header: t("apiKey::scopes"),
              cell: ({ scopes }) => scopes.map((scope) => t(SCOPES[scope].label)).join(", "),
            },
            {
              header: t("apiKey::lastUse"),
              cell: ({ lastUseDate }) => (lastUseDate ? formats.day(lastUseDate) : t("apiKey::never")),
            },
            {
              header: t("console::actions"),
              align: "end",
              bare: true,
              cell: (key) => (
                <Button variant="light" size="small" onClick={() => setRevoked(key)}>
                  {t("apiKey::revoke")}
                </Button>
              ),
            },
          ]}
        />
      )}
      <div>
        <Button variant="dark" size="small" onClick={() => setCreating(true)}>
          {t("apiKey::create")}
        </Button>
      </div>
      {isCreating && <NewKeyDialog onClose={() => setCreating(false)} />}
      {revoked && (
        <ConfirmDialog
          title={revoked.name}
          confirm={t("apiKey::revoke")}
          action={() => revokeApiKey(revoked.id)}
          onClose={() => setRevoked(undefined)}
        >
          <p>{t("apiKey::revokeText")}</p>
        </ConfirmDialog>
      )}
    </Card>
  );
}
