import { IconSearchOff } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { isOutage } from "@/lib/api/envelope";
import { ButtonLink } from "@/ui/button";
import { EmptyState } from "@/ui/empty-state";
import { LoadError } from "@/ui/load-error";
import { Skeleton } from "@/ui/skeleton";

interface Props {
  query: { error: Error | null; refetch(): unknown };
  listPath: string;
}

/** Stands for a seller's or a client's page until it is loaded, or when there is no such record. */
export function PendingRecord({ query, listPath }: Props) {
  const { t } = useTranslation();
  if (!query.error) return <Skeleton height="24rem" />;
  if (isOutage(query.error)) return <LoadError titleAs="h1" onRetry={query.refetch} />;
  return (
    <EmptyState icon={IconSearchOff} titleAs="h1" title={t("admin::notFound")}>
      <ButtonLink variant="dark" to={listPath}>
        {t("action::back")}
      </ButtonLink>
    </EmptyState>
  );
}
