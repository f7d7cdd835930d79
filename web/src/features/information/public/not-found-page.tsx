import { IconMapQuestion } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { paths } from "@/lib/paths";
import { usePageTitle } from "@/lib/use-page-title";
import { ButtonLink } from "@/ui/button";
import { EmptyState } from "@/ui/empty-state";

export function NotFoundPage() {
  const { t } = useTranslation();
  usePageTitle(t("site::notFoundTitle"));
  return (
    <EmptyState
      icon={IconMapQuestion}
      titleAs="h1"
      title={t("site::notFoundTitle")}
      text={t("site::notFoundText")}
    >
      <ButtonLink to={paths.sales()}>{t("catalogue::browse")}</ButtonLink>
      <Link to={paths.siteMap}>{t("site::map")}</Link>
    </EmptyState>
  );
}
