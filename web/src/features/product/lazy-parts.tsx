import { useInView } from "framer-motion";
import { type ReactNode, Suspense, useRef } from "react";
import type { Bidder, Product, SaleState } from "@/lib/api/models";
import { lazyOrBlank } from "@/lib/lazy-or-blank";
import { lazyOrReload } from "@/ui/lazy-or-reload";
import { Skeleton } from "@/ui/skeleton";

interface Props {
  product: Product;
}

// Bidding neither waits for these parts, nor goes down with them when their code cannot be fetched.

const LotSections = lazyOrReload(async () => (await import("./lot-sections")).LotSections);
const Comparables = lazyOrBlank(
  async () => (await import("@/features/comparables/public/lot-comparables")).LotComparables,
);
const AfterSale = lazyOrReload(
  async () => (await import("@/features/after-sale/public/after-sale")).AfterSale,
);
const SaleProof = lazyOrBlank(async () => (await import("@/features/record/public/sale-proof")).SaleProof);
const Questions = lazyOrReload(async () => (await import("./questions")).Questions);
const SimilarLots = lazyOrReload(async () => (await import("./similar-lots")).SimilarLots);

export function LazyLotSections({ product }: Props) {
  return (
    <Suspense fallback={<Skeleton height="40rem" />}>
      <LotSections product={product} />
    </Suspense>
  );
}

export function LazyAfterSale(props: Props & { sale: SaleState }) {
  return <Suspense>{props.sale.status === "Finished" && <AfterSale {...props} />}</Suspense>;
}

export function LazySaleProof(props: { sale: SaleState; bidder: Bidder | undefined }) {
  return <Suspense>{(props.sale.outcome || props.bidder?.bidderAlias) && <SaleProof {...props} />}</Suspense>;
}

/** It starts just under the first screen, where any margin would fetch it with the bid panel. */
export function LazyComparables({ product }: Props) {
  return (
    <WhenNear aheadPx={0}>
      <Comparables productId={product.productId} />
    </WhenNear>
  );
}

export function LazyQuestions({ product }: Props) {
  return (
    <WhenNear fallback={<Skeleton height="12rem" />}>
      <Questions product={product} />
    </WhenNear>
  );
}

export function LazySimilarLots({ product }: Props) {
  return (
    <WhenNear className="page-width">
      <SimilarLots product={product} />
    </WhenNear>
  );
}

interface WhenNearProps {
  className?: string;
  fallback?: ReactNode;
  aheadPx?: number;
  children: ReactNode;
}

/** Its content is fetched only for a visitor who scrolls towards it. */
function WhenNear({ className, fallback, aheadPx = 300, children }: WhenNearProps) {
  const ref = useRef<HTMLDivElement>(null);
  // The top margin counts it as reached after a jump past it, to the foot of the page.
  const wanted = useInView(ref, { once: true, margin: `100000px 0px ${aheadPx}px` });

  return (
    <div ref={ref} className={className}>
      <Suspense fallback={fallback}>{wanted && children}</Suspense>
    </div>
  );
}
