import { IconLock } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { sellerPaths } from "@/lib/console-paths";
import { usePageTitle } from "@/lib/use-page-title";
import { ButtonLink } from "@/ui/button";
import { EmptyState } from "@/ui/empty-state";
import type { SellerRole } from "./public/seller-roles";
import { SELLER_ROLES } from "./public/seller-roles";

export function ForbiddenPage({ role }: { role: SellerRole }) {
  const { t } = useTranslation();
  usePageTitle(t("console::notForRole"));
  return (
    <EmptyState
      icon={IconLock}
      titleAs="h1"
      title={t("console::notForRole")}
      text={t("console::notForRoleText", { role: t(SELLER_ROLES[role].label) })}
    >
      <ButtonLink variant="dark" to={sellerPaths.overview}>
        {t("sellerNav::overview")}
      </ButtonLink>
    </EmptyState>
  );
}
