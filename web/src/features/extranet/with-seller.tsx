import type { ReactNode } from "react";
import { useParams } from "react-router";
import { useSeller } from "@/features/catalogue/api/use-seller";
import { NotFoundPage } from "@/features/information/public/not-found-page";
import { isOutage } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { Column } from "@/ui/column";
import { LoadError } from "@/ui/load-error";
import { Skeleton } from "@/ui/skeleton";

export type Seller = Schemas["SellerPage"] & { slug: string };

/** Gives its content the seller that the address names. */
export function WithSeller({ children }: { children(seller: Seller): ReactNode }) {
  const slug = useParams().seller ?? "";
  const { data, error, refetch } = useSeller(slug);
  if (data) return children({ ...data, slug });
  if (error) return isOutage(error) ? <LoadError titleAs="h1" onRetry={refetch} /> : <NotFoundPage />;
  return (
    <Column>
      <Skeleton height="24rem" />
    </Column>
  );
}
