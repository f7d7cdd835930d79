import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ContactCard, contactName } from "@/features/staff/public/contact-card";
import { roleChoice, SELLER_ROLES } from "@/features/staff/public/seller-roles";
import type { Schemas } from "@/lib/api/models";
import { Badge } from "@/ui/badge";
import layout from "@/ui/console/console.module.css";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { statusColumn } from "@/ui/console/table/status-column";
import { wholeList } from "@/ui/console/table/use-loaded-list";
import { removeStaff, setStaffRole } from "../api/sellers";
import type { SellerRole } from "../models";
import { secondFactorLook } from "../second-factor-look";
import { SmallButton } from "../small-button";
import type { PageDialog } from "../use-dialog";
import { StaffRoleDialog } from "./staff-role-dialog";

type Member = Schemas["StaffContact"];

interface Props {
  sellerId: number;
  staff: Member[];
  dialog: PageDialog;
  removeButton(email: string): ReactNode;
}

export function StaffTable({ sellerId, staff, dialog, removeButton }: Props) {
  const { t } = useTranslation();
  return (
    <LoadedTable<Member>
      label={t("adminSellers::staff")}
      prefix="equipe-"
      list={wholeList(staff)}
      rowKey={({ clientId }) => clientId}
      rowName={(member) => `${contactName(member)} · ${member.email}`}
      empty={null}
      columns={[
        {
          id: "nom",
          header: t("sellerTeam::member"),
          value: contactName,
          cell: (member) => (
            <>
              {contactName(member)}{" "}
              {member.blacklisted && <Badge tone="bad">{t("adminClients::blacklisted")}</Badge>}
            </>
          ),
        },
        { id: "email", header: t("form::email"), value: ({ email }) => email },
        { id: "telephone", header: t("admin::phone"), shown: "never", value: ({ phone }) => phone },
        {
          id: "role",
          header: t("adminRole::role"),
          width: 8,
          prominent: true,
          value: ({ role }) => t(SELLER_ROLES[role].label),
          facet: ({ role }) => role,
        },
        { ...statusColumn<Member>(t, secondFactorLook), header: t("adminClients::secondFactor"), width: 12 },
      ]}
      details={(member) => (
        <>
          <ContactCard contact={member} brief />
          <div className={layout.row}>
            <SmallButton
              onClick={() =>
                dialog.open(<StaffRoleDialog sellerId={sellerId} member={member} onClose={dialog.close} />)
              }
            >
              {t("adminRole::change")}
            </SmallButton>
            {removeButton(member.email)}
          </div>
        </>
      )}
      actions={[
        {
          label: t("adminRole::change"),
          reason: { ...roleChoice(t), hint: t("adminRole::hint") },
          run: ({ clientId }, role) => setStaffRole(sellerId, clientId, role as SellerRole),
        },
        { label: t("admin::remove"), run: ({ email }) => removeStaff(sellerId, email) },
      ]}
    />
  );
}
