import { IconPackageOff } from "@tabler/icons-react";
import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useLocation, useParams } from "react-router";
import { isOutage } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { sellerPaths } from "@/lib/console-paths";
import { isRecord } from "@/lib/is-record";
import { ButtonLink } from "@/ui/button";
import { EmptyState } from "@/ui/empty-state";
import { LoadError } from "@/ui/load-error";
import { Skeleton } from "@/ui/skeleton";
import { lotQuery } from "../api/lot";
import { LotEditor } from "./lot-editor";

export function LotPage() {
  const { t } = useTranslation();
  const { productId } = useParams();
  const { key, state } = useLocation();
  const isNew = productId === "nouveau";
  const {
    data: lot,
    error,
    refetch,
  } = useQuery({ ...lotQuery(useQueryKeys(), Number(productId)), enabled: !isNew });

  if (isNew) return <LotEditor key={key} lot={undefined} />;
  if (lot) {
    const createdAt = isRecord(state) && typeof state.createdAt === "string" ? state.createdAt : undefined;
    return <LotEditor key={createdAt ?? productId} lot={lot} />;
  }
  if (!error) return <Skeleton height="24rem" />;
  if (isOutage(error)) return <LoadError titleAs="h1" onRetry={refetch} />;
  return (
    <EmptyState icon={IconPackageOff} title={t("lotProblem::notFound")} titleAs="h1">
      <ButtonLink variant="dark" to={sellerPaths.lots}>
        {t("lotBoard::all")}
      </ButtonLink>
    </EmptyState>
  );
}
