import { LoadError } from "./load-error";
import { Skeleton } from "./skeleton";

interface Props {
  query: { isError: boolean; refetch(): unknown };
  height: string;
  /** `h1` when the page has nothing else to say. */
  titleAs?: "h1";
}

/** Stands in for a query's data: holds its place while it loads, and offers to try again if it fails. */
export function Pending({ query, height, titleAs }: Props) {
  return query.isError ? (
    <LoadError titleAs={titleAs} onRetry={query.refetch} />
  ) : (
    <Skeleton height={height} />
  );
}
