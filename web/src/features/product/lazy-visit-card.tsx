import { Suspense, useState } from "react";
import { useVisitOffer } from "@/features/visits/api/visits";
import type { Product } from "@/lib/api/models";
import { lazyOrReload } from "@/ui/lazy-or-reload";

const VisitCard = lazyOrReload(async () => (await import("@/features/visits/public/visit-card")).VisitCard);

/** Most lots offer no visit, and their pages never fetch the card's code. Once shown it stays, to tell of a cancellation. */
export function LazyVisitCard({ product }: { product: Product }) {
  const { data, isError } = useVisitOffer(product.productId);
  const [wanted, setWanted] = useState(false);
  if (!wanted && (product.viewingDetails || data?.visit || data?.slots.length || isError)) setWanted(true);
  return <Suspense>{wanted && <VisitCard product={product} />}</Suspense>;
}
