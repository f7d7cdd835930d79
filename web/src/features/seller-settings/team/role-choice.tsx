import { useTranslation } from "react-i18next";
import type { SellerRole } from "@/features/staff/public/seller-roles";
import { SELLER_ROLES } from "@/features/staff/public/seller-roles";
import layout from "@/ui/console/console.module.css";
import styles from "../settings.module.css";

const ROLES = Object.keys(SELLER_ROLES) as SellerRole[];

export function RoleChoice({ value, onChange }: { value: SellerRole; onChange(role: SellerRole): void }) {
  const { t } = useTranslation();
  return (
    <fieldset className={styles.roles}>
      <legend>{t("sellerTeam::role")}</legend>
      {ROLES.map((role) => (
        <label key={role}>
          <input type="radio" name="role" checked={role === value} onChange={() => onChange(role)} />
          <strong>{t(SELLER_ROLES[role].label)}</strong>
          <span className={layout.note}>{t(SELLER_ROLES[role].text)}</span>
        </label>
      ))}
    </fieldset>
  );
}
