import { IconLock } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { useRoutes } from "react-router";
import { NotFoundPage } from "@/features/information/public/not-found-page";
import { adminPaths } from "@/lib/console-paths";
import { ButtonLink } from "@/ui/button";
import { EmptyState } from "@/ui/empty-state";
import { useMayOpen } from "./access";
import { AdminLayout } from "./admin-layout";
import { ADMIN_PAGES } from "./admin-pages";

export function AdminRoutes() {
  const mayOpen = useMayOpen();
  const children = ADMIN_PAGES.map(([path, Page]) => ({
    path: path.slice(adminPaths.overview.length + 1),
    Component: mayOpen(path) ? Page : ForAdministrators,
  }));
  return useRoutes([
    { Component: AdminLayout, children },
    { path: "*", Component: NotFoundPage },
  ]);
}

function ForAdministrators() {
  const { t } = useTranslation();
  return (
    <EmptyState icon={IconLock} titleAs="h1" title={t("admin::administratorsOnly")}>
      <ButtonLink variant="dark" to={adminPaths.overview}>
        {t("adminNav::overview")}
      </ButtonLink>
    </EmptyState>
  );
}
