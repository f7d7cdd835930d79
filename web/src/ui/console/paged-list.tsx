import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Navigate, useSearchParams } from "react-router";
import { Callout } from "../callout";
import { LoadError } from "../load-error";
import { Pagination } from "../pagination";
import { Skeleton } from "../skeleton";
import styles from "./console.module.css";
import type { Page, usePagedList } from "./use-paged-list";

interface Props<Row> {
  list: Omit<ReturnType<typeof usePagedList>, "data"> & { data: Page<Row> | undefined };
  empty: ReactNode;
  children(rows: Row[]): ReactNode;
}

/** A list in each of its states, with its pages. */
export function PagedList<Row>({ list, empty, children }: Props<Row>) {
  const { t } = useTranslation();
  const [params] = useSearchParams();
  const { data, page } = list;
  if (!data) return list.isError ? <LoadError onRetry={list.refetch} /> : <Skeleton height="16rem" />;
  if (data.value.length === 0 && page > 1) {
    const earlier = new URLSearchParams(params);
    earlier.set("page", String(Math.max(1, Math.min(data.totalPage, page - 1))));
    return <Navigate to={`?${earlier}`} replace />;
  }
  return (
    <>
      {list.isError && (
        <Callout tone="warning" role="status">
          {t("console::stale")}
        </Callout>
      )}
      {data.value.length === 0 ? empty : children(data.value)}
      {data.totalPage > 1 && (
        <div className={styles.spread}>
          <p className={styles.note}>{t("console::total", { total: data.total })}</p>
          <Pagination page={page} pages={data.totalPage} onChange={list.setPage} />
        </div>
      )}
    </>
  );
}
