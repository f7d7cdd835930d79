import { Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Product, SaleState } from "@/lib/api/models";
import { lazyOrBlank } from "@/lib/lazy-or-blank";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { lazyOrReload } from "@/ui/lazy-or-reload";
import { Pagination } from "@/ui/pagination";
import { Pending } from "@/ui/pending";
import { Skeleton } from "@/ui/skeleton";
import { useHistory } from "./api/use-history";
import styles from "./bid-history.module.css";

const ROWS_AT_FIRST = 6;

const HistoryTable = lazyOrReload(async () => (await import("./history-table")).HistoryTable);
const PriceChart = lazyOrBlank(async () => (await import("./price-chart")).PriceChart);
const Interventions = lazyOrBlank(async () => (await import("./interventions")).Interventions);

interface Props {
  sale: SaleState;
  interventions: Product["interventions"];
  myAlias: number | null;
}

export function BidHistory({ sale, interventions, myAlias }: Props) {
  const { t } = useTranslation();
  const [expanded, setExpanded] = useState(false);
  const [page, setPage] = useState(1);
  const query = useHistory(sale, page);
  const { data } = query;
  const isEmpty = (data?.total ?? sale.bidsCount) === 0;

  function toggle() {
    setExpanded(!expanded);
    setPage(1);
  }

  function content() {
    if (isEmpty) return <p>{t("history::empty")}</p>;
    if (!data) return <Pending query={query} height="10rem" />;
    const standing = data.value.filter(({ cancelled }) => !cancelled);
    return (
      <>
        <Suspense fallback={<Skeleton height="11.125rem" />}>
          {standing.length > 1 && <PriceChart rows={standing} />}
        </Suspense>
        <Suspense fallback={<Skeleton height="10rem" />}>
          <HistoryTable rows={expanded ? data.value : data.value.slice(0, ROWS_AT_FIRST)} myAlias={myAlias} />
        </Suspense>
        {expanded && <Pagination page={page} pages={data.totalPage} onChange={setPage} />}
        {data.total > ROWS_AT_FIRST && (
          <Button variant="light" size="small" aria-expanded={expanded} onClick={toggle}>
            {t(expanded ? "history::less" : "history::more")}
          </Button>
        )}
      </>
    );
  }

  return (
    <Card
      title={t("history::title")}
      className={isEmpty && interventions.length === 0 ? styles.empty : undefined}
    >
      <Suspense>{interventions.length > 0 && <Interventions interventions={interventions} />}</Suspense>
      {content()}
    </Card>
  );
}
