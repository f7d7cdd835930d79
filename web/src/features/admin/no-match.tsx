import { IconSearchOff } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router";
import { ButtonLink } from "@/ui/button";
import { EmptyState } from "@/ui/empty-state";

export function NoMatch() {
  const { t } = useTranslation();
  const { pathname, search } = useLocation();
  return (
    <EmptyState icon={IconSearchOff} title={t("admin::noMatch")}>
      {search && (
        <ButtonLink variant="light" to={pathname}>
          {t("admin::clearFilters")}
        </ButtonLink>
      )}
    </EmptyState>
  );
}
