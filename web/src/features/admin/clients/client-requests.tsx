import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import type { Client } from "@/lib/api/models";
import { adminPaths } from "@/lib/console-paths";
import type { MessageKey } from "@/lib/i18n/options";
import { saveFile } from "@/lib/save-file";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import type { ErrorWords } from "@/ui/console/failure";
import { Failure } from "@/ui/console/failure";
import { eraseClient, exportClient, resetSecondFactors } from "../api/clients";
import { SmallButton } from "../small-button";
import type { PageDialog } from "../use-dialog";

const ERASURE_REFUSALS: ErrorWords = {
  conflict: "adminClients::eraseHasRole",
  open_bids: "adminTeam::openBids",
  open_debts: "adminClients::eraseDebts",
};

/** What an administrator does for a client who writes or calls, because he cannot or will not log in. */
export function ClientRequests({ client, dialog }: { client: Client; dialog: PageDialog }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const download = useMutation({
    mutationFn: () => exportClient(client.id),
    onSuccess: (data) =>
      saveFile(
        `client-${client.id}.json`,
        new Blob([JSON.stringify(data, null, 2)], { type: "application/json" }),
      ),
    gcTime: 0,
  });

  async function erase() {
    await eraseClient(client.id);
    await navigate(adminPaths.clients, { replace: true });
  }

  const confirmed = (
    label: MessageKey,
    text: MessageKey,
    action: () => Promise<unknown>,
    words?: ErrorWords,
  ) => (
    <SmallButton
      onClick={() =>
        dialog.open(
          <ConfirmDialog
            title={t(label)}
            confirm={t(label)}
            action={action}
            words={words}
            onClose={dialog.close}
          >
            <strong className={layout.typed}>{client.email}</strong>
            <p>{t(text)}</p>
          </ConfirmDialog>,
        )
      }
    >
      {t(label)}
    </SmallButton>
  );

  return (
    <Card title={t("adminClients::requests")}>
      <p className={layout.note}>{t("adminClients::requestsText")}</p>
      <div className={layout.row}>
        <SmallButton busy={download.isPending} onClick={() => download.mutate()}>
          {t("adminClients::export")}
        </SmallButton>
        {client.hasSecondFactor &&
          confirmed("adminClients::resetFactors", "adminClients::resetFactorsText", () =>
            resetSecondFactors(client.id),
          )}
        {confirmed("adminClients::erase", "adminClients::eraseText", erase, ERASURE_REFUSALS)}
      </div>
      {Boolean(download.data?.withheldBids) && (
        <Callout tone="info" role="status">
          {t("adminClients::withheld", { number: download.data?.withheldBids })}
        </Callout>
      )}
      <Failure error={download.error} />
    </Card>
  );
}
