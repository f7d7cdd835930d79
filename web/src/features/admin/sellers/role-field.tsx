import { useTranslation } from "react-i18next";
import { SELLER_ROLES } from "@/features/staff/public/seller-roles";
import { SelectField } from "@/ui/field";
import type { SellerRole } from "../models";

interface Props {
  value: SellerRole;
  hint?: string;
  onChange(role: SellerRole): void;
}

export function RoleField({ onChange, ...field }: Props) {
  const { t } = useTranslation();
  return (
    <SelectField
      label={t("adminRole::role")}
      {...field}
      onChange={({ target }) => onChange(target.value as SellerRole)}
    >
      {Object.entries(SELLER_ROLES).map(([role, { label }]) => (
        <option key={role} value={role}>
          {t(label)}
        </option>
      ))}
    </SelectField>
  );
}
