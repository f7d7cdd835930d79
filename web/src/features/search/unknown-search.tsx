import { IconMapQuestion } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { routes } from "@/lib/paths";
import { usePageTitle } from "@/lib/use-page-title";
import { ButtonLink } from "@/ui/button";
import { EmptyState } from "@/ui/empty-state";

/** The address names no category, or has a filter that cannot be read. */
export function UnknownSearch({ notFound }: { notFound: boolean }) {
  const { t } = useTranslation();
  const title = t(notFound ? "site::notFoundTitle" : "results::invalidTitle");
  usePageTitle(title);
  return (
    <EmptyState
      icon={IconMapQuestion}
      titleAs="h1"
      title={title}
      text={t(notFound ? "results::notFoundText" : "results::invalidText")}
    >
      <ButtonLink to={routes.sales}>{t("catalogue::browse")}</ButtonLink>
    </EmptyState>
  );
}
