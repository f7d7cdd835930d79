import { Column } from "../column";
import { LoadError } from "../load-error";
import { Skeleton } from "../skeleton";

export function PendingPage({ query }: { query: { isError: boolean; refetch(): unknown } }) {
  return (
    <Column wide>
      {query.isError ? <LoadError titleAs="h1" onRetry={query.refetch} /> : <Skeleton height="24rem" />}
    </Column>
  );
}
