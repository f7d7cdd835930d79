import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import { Aside } from "@/ui/console/table/cells";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { wholeList } from "@/ui/console/table/use-loaded-list";
import { revokeApiKey, useApiKeys } from "../api/keys";
import { NewKeyDialog } from "./new-key-dialog";
import { SCOPES } from "./words";

export function KeyList() {
  const { t } = useTranslation();
  const formats = useFormats();
  const query = useApiKeys();
  const [isCreating, setCreating] = useState(false);
  const [revoked, setRevoked] = useState<Schemas["ApiKey"]>();

  return (
    <Card title={t("apiKey::title")}>
      <p className={layout.note}>{t("apiKey::intro")}</p>
      <LoadedTable
        label={t("apiKey::title")}
        prefix="cles-"
        list={wholeList(query.data, query)}
        rowKey={({ id }) => id}
        rowName={({ name }) => name}
        empty={<p>{t("apiKey::none")}</p>}
        columns={[
          {
            id: "nom",
            header: t("apiKey::name"),
            value: ({ name }) => name,
            cell: ({ name, lastCharacters }) => (
              <>
                {name}
                <Aside>…{lastCharacters}</Aside>
              </>
            ),
          },
          {
            id: "droits",
            header: t("apiKey::scopes"),
            value: ({ scopes }) => scopes.map((scope) => t(SCOPES[scope].label)).join(", "),
          },
          {
            id: "date",
            header: t("statement::date"),
            kind: "date",
            width: 8,
            shown: "wide",
            value: ({ creationDate }) => creationDate,
          },
          {
            id: "usage",
            header: t("apiKey::lastUse"),
            kind: "date",
            width: 10,
            value: ({ lastUseDate }) => lastUseDate,
            cell: ({ lastUseDate }) => (lastUseDate ? formats.day(lastUseDate) : t("apiKey::never")),
          },
          {
            id: "actions",
            header: t("console::actions"),
            kind: "actions",
            width: 7.5,
            prominent: true,
            cell: (key) => (
              <Button variant="light" size="small" onClick={() => setRevoked(key)}>
                {t("apiKey::revoke")}
              </Button>
            ),
          },
        ]}
        actions={[
          { label: t("apiKey::revoke"), text: t("apiKey::revokeText"), run: ({ id }) => revokeApiKey(id) },
        ]}
      />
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
