import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import { setStaffRole } from "../api/sellers";
import { RoleField } from "./role-field";

interface Props {
  sellerId: number;
  member: Schemas["StaffContact"];
  onClose(): void;
}

export function StaffRoleDialog({ sellerId, member, onClose }: Props) {
  const { t } = useTranslation();
  const [role, setRole] = useState(member.role);
  return (
    <ConfirmDialog
      title={t("adminRole::change")}
      confirm={t("action::save")}
      action={() => setStaffRole(sellerId, member.clientId, role)}
      onClose={onClose}
    >
      <strong className={layout.typed}>{member.email}</strong>
      <RoleField value={role} hint={t("adminRole::hint")} onChange={setRole} />
    </ConfirmDialog>
  );
}
