import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { adminPaths } from "@/lib/console-paths";
import { paths } from "@/lib/paths";

export function LotLink({ id }: { id: number }) {
  const { t } = useTranslation();
  return <Link to={paths.product(id)}>{t("admin::lotNumber", { id })}</Link>;
}

export function ClientLink({ id }: { id: number }) {
  const { t } = useTranslation();
  return <Link to={adminPaths.client(id)}>{t("admin::clientNumber", { id })}</Link>;
}
