import { useQueryClient } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useUser } from "@/features/account/api/use-user";
import type { Client, Schemas } from "@/lib/api/models";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { Callout } from "@/ui/callout";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import type { ErrorWords } from "@/ui/console/failure";
import { setMarketplaceRole } from "../api/team";

export type NewRole = Schemas["MarketplaceRole"] | null;

export const ROLE_CHANGES = {
  administrator: { label: "adminTeam::makeAdministrator", text: "adminTeam::administratorText" },
  moderator: { label: "adminTeam::makeModerator", text: "adminTeam::moderatorText" },
  none: { label: "adminTeam::revoke", text: "adminTeam::revokeText" },
} as const;

export const ROLE_REFUSALS: ErrorWords = {
  last_of_role: "adminTeam::last",
  open_bids: "adminTeam::openBids",
  conflict: "adminTeam::unfit",
};

export function RoleDialog({ client, to, onClose }: { client: Client; to: NewRole; onClose(): void }) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const isOwn = useUser()?.user_id === client.id;
  const { label, text } = ROLE_CHANGES[to ?? "none"];

  async function change() {
    await setMarketplaceRole(client.id, to);
    if (isOwn) await refresh(queryClient, keys.user());
  }

  return (
    <ConfirmDialog
      title={t(label)}
      confirm={t(label)}
      action={change}
      words={ROLE_REFUSALS}
      onClose={onClose}
    >
      <p className={layout.typed}>
        <strong>
          {client.firstName} {client.lastName}
        </strong>{" "}
        {client.email}
      </p>
      <p>{t(text)}</p>
      {isOwn && <Callout tone="warning">{t("adminTeam::own")}</Callout>}
    </ConfirmDialog>
  );
}
