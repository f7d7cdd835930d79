import { useTranslation } from "react-i18next";
import { useLocation } from "react-router";
import { SELLER_ROLES } from "@/features/staff/public/seller-roles";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import styles from "../admin.module.css";
import { removeStaff } from "../api/sellers";
import type { SellerFile } from "../models";
import { SmallButton } from "../small-button";
import { useDialog } from "../use-dialog";
import { InvitationLink } from "./invitation-link";
import { InviteForm } from "./invite-form";
import { StaffTable } from "./staff-table";

export function StaffCard({ file: { seller, staff, invitations } }: { file: SellerFile }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const dialog = useDialog();
  const { state } = useLocation();
  const isEmpty = staff.length + invitations.length === 0;
  const uninvited = isEmpty && typeof state === "string" ? state : "";

  const removeButton = (email: string) => (
    <SmallButton
      onClick={() =>
        dialog.open(
          <ConfirmDialog
            title={t("adminSellers::removeTitle")}
            confirm={t("admin::remove")}
            action={() => removeStaff(seller.id, email)}
            onClose={dialog.close}
          >
            <p>{t("adminSellers::removeText", { email })}</p>
          </ConfirmDialog>,
        )
      }
    >
      {t("admin::remove")} <span className="visually-hidden">{email}</span>
    </SmallButton>
  );

  return (
    <Card title={t("adminSellers::staff")}>
      {uninvited && (
        <Callout tone="warning" role="alert">
          {t("adminRequests::inviteFailed", { email: uninvited })}
        </Callout>
      )}
      {isEmpty && <p>{t("adminSellers::noStaff")}</p>}
      {staff.length > 0 && (
        <StaffTable sellerId={seller.id} staff={staff} dialog={dialog} removeButton={removeButton} />
      )}
      {invitations.length > 0 && (
        <ul className={styles.entries}>
          {invitations.map(({ email, expirationDate, path, role }) => (
            <li key={path} className={layout.stack}>
              <div className={layout.spread}>
                <div className={layout.lines}>
                  <strong className={layout.typed}>{email}</strong>
                  <p className={layout.note}>
                    {t(SELLER_ROLES[role].label)} ·{" "}
                    {t("adminSellers::invited", { date: formats.day(expirationDate) })}
                  </p>
                </div>
                {removeButton(email)}
              </div>
              <InvitationLink path={path} />
            </li>
          ))}
        </ul>
      )}
      <InviteForm sellerId={seller.id} initialEmail={uninvited} />
      {dialog.element}
    </Card>
  );
}
