import { IconArrowsLeftRight } from "@tabler/icons-react";
import { useQueries } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { Navigate, useNavigate, useSearchParams } from "react-router";
import { productQuery } from "@/features/catalogue/api/use-product";
import { comparedIds, comparedLots, removeComparedLot } from "@/features/catalogue/public/compared-lots";
import { errorCode } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { classNames } from "@/lib/class-names";
import { paths } from "@/lib/paths";
import { LiveIndicator } from "@/live/live-indicator";
import { Button, ButtonLink } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { Skeleton } from "@/ui/skeleton";
import styles from "./comparison-page.module.css";
import { ComparisonTable } from "./comparison-table";

/** The address names the lots, so that it can be shared. Without any, it takes those of the tray. */
export function ComparisonPage() {
  const listed = useSearchParams()[0].get("lots");
  if (listed === null) return <Navigate to={paths.comparison(comparedLots.get())} replace />;
  return <Comparison productIds={comparedIds(listed)} />;
}

function Comparison({ productIds }: { productIds: number[] }) {
  const { t } = useTranslation();
  const keys = useQueryKeys();
  const navigate = useNavigate();
  const queries = useQueries({ queries: productIds.map((productId) => productQuery(keys, productId)) });
  // The server answers alike for a lot that was deleted and for one that is private to others.
  const isGone = (error: Error | null) => errorCode(error) === "product_not_found";
  const products = queries.flatMap(({ data, error }) => (data && !isGone(error) ? [data] : []));
  const isLoading = queries.some(({ isPending }) => isPending);

  function remove(productId: number) {
    removeComparedLot(productId);
    const others = productIds.filter((other) => other !== productId);
    void navigate(paths.comparison(others), { replace: true, preventScrollReset: true });
    // The pressed button is about to vanish, and would take the focus with it.
    document.querySelector("main")?.focus({ preventScroll: true });
  }

  return (
    <div className={classNames("page-width", styles.page)}>
      <PageHead title={t("comparison::title")}>{products.length > 0 && <LiveIndicator />}</PageHead>
      {productIds.map((productId, index) => {
        const query = queries[index];
        if (!query?.error || (query.data && !isGone(query.error))) return null;
        const name = t("notice::lot", { productId });
        return (
          <Callout key={productId} tone="neutral" title={name}>
            <div className={styles.missing}>
              <p>{t(isGone(query.error) ? "comparison::gone" : "state::loadFailed")}</p>
              {!isGone(query.error) && (
                <Button variant="light" size="small" onClick={() => query.refetch()}>
                  {t("action::retry")}
                </Button>
              )}
              <Button variant="light" size="small" onClick={() => remove(productId)}>
                {t("comparison::removeThis")}
              </Button>
            </div>
          </Callout>
        );
      })}
      {isLoading && <Skeleton height="40rem" />}
      {!isLoading && products.length > 0 && <ComparisonTable products={products} onRemove={remove} />}
      {!isLoading && products.length < 2 && (
        <EmptyState
          icon={IconArrowsLeftRight}
          title={t("comparison::emptyTitle")}
          text={t("comparison::emptyText")}
        >
          <ButtonLink to={paths.sales()}>{t("catalogue::browse")}</ButtonLink>
        </EmptyState>
      )}
    </div>
  );
}
