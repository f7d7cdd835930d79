import { Column } from "@/ui/column";
import { LoadError } from "@/ui/load-error";
import { Skeleton } from "@/ui/skeleton";

export function PendingPage({ query }: { query: { isError: boolean; refetch(): unknown } }) {
  return (
    <Column wide>
      {query.isError ? <LoadError titleAs="h1" onRetry={query.refetch} /> : <Skeleton height="24rem" />}
    </Column>
  );
}
