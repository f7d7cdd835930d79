import { useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useCurrentClient } from "@/features/account/public/current-account";
import type { Schemas } from "@/lib/api/models";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { Callout } from "@/ui/callout";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { changeRole, removeColleague } from "../api/team";
import { RoleChoice } from "./role-choice";

interface Props {
  member: Schemas["Colleague"];
  onClose(): void;
}

/** A manager may change his own place, which the console reads from his claims and his record. */
function useRefreshSelf(member: Schemas["Colleague"]) {
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const isSelf = useCurrentClient().id === member.clientId;
  return async () => {
    if (isSelf) await Promise.all([refresh(queryClient, keys.user()), refresh(queryClient, keys.client())]);
  };
}

export function RoleDialog({ member, onClose }: Props) {
  const { t } = useTranslation();
  const [role, setRole] = useState(member.role);
  const refreshSelf = useRefreshSelf(member);
  return (
    <ConfirmDialog
      title={member.name}
      confirm={t("action::save")}
      action={() => changeRole(member.clientId, role).then(refreshSelf)}
      onClose={onClose}
    >
      <RoleChoice value={role} onChange={setRole} />
      {member.role === "manager" && role !== "manager" && (
        <Callout tone="warning">{t("sellerTeam::grantsEnd")}</Callout>
      )}
    </ConfirmDialog>
  );
}

export function RemovalDialog({ member, onClose }: Props) {
  const { t } = useTranslation();
  const refreshSelf = useRefreshSelf(member);
  return (
    <ConfirmDialog
      title={member.name}
      confirm={t("sellerTeam::remove")}
      action={() => removeColleague(member.email).then(refreshSelf)}
      onClose={onClose}
    >
      <p>{t("sellerTeam::removeText")}</p>
      {member.role === "manager" && <Callout tone="warning">{t("sellerTeam::grantsEnd")}</Callout>}
    </ConfirmDialog>
  );
}
