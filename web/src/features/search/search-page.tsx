import { Navigate } from "react-router";
import { useCategories } from "@/features/catalogue/api/use-categories";
import { ApiError } from "@/lib/api/envelope";
import { classNames } from "@/lib/class-names";
import { LoadError } from "@/ui/load-error";
import { Skeleton } from "@/ui/skeleton";
import { withView } from "./address";
import { categoriesOf } from "./filter-changes";
import styles from "./search-page.module.css";
import { SearchView } from "./search-view";
import { UnknownSearch } from "./unknown-search";
import { useSearch } from "./use-search";
import { useSearchTracking } from "./use-search-tracking";

export function SearchPage() {
  const search = useSearch();
  const { address, view, infos, results, parameters } = search;
  const categories = useCategories();
  const found = search.isChanging ? undefined : results.data?.results;
  useSearchTracking(parameters?.keywords.join(" "), found?.total);

  if (!infos.data || !parameters) {
    const status = infos.error instanceof ApiError ? infos.error.status : undefined;
    if (status === 404 || status === 400) return <UnknownSearch notFound={status === 404} />;
    if (infos.isError) return <LoadError titleAs="h1" onRetry={infos.refetch} />;
    return (
      <div className={classNames("page-width", styles.page)}>
        <Skeleton height="60rem" />
      </div>
    );
  }

  // The server still reads the address of a category whose universe is off.
  const isClosed = (id: number) => categories.length > 0 && !categories.some((open) => open.id === id);
  if (categoriesOf(parameters).some(isClosed)) return <UnknownSearch notFound />;

  // Pages vanish as their sales close.
  const lastPage = Math.max(1, found?.totalPage ?? view.page);
  if (view.page > lastPage) return <Navigate to={withView(address, { ...view, page: lastPage })} replace />;

  return <SearchView {...search} parameters={parameters} named={infos.data} />;
}
