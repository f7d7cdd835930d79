import { useBidder } from "@/features/bidding/api/use-bidder";
import { BidPanel } from "@/features/bidding/public/bid-panel";
import type { Product } from "@/lib/api/models";
import { classNames } from "@/lib/class-names";
import { useExtranetFrame } from "@/lib/extranet-frame";
import { usePageTitle } from "@/lib/use-page-title";
import { useSale } from "@/live/use-sale";
import { Skeleton } from "@/ui/skeleton";
import { BidHistory } from "./bid-history";
import { Gallery } from "./gallery";
import {
  LazyAfterSale,
  LazyComparables,
  LazyLotSections,
  LazySaleProof,
  LazySimilarLots,
} from "./lazy-parts";
import { LotNotices } from "./lot-notices";
import { ProductFacts } from "./product-facts";
import { ProductHeading } from "./product-heading";
import styles from "./product-view.module.css";

export function ProductView({ product }: { product: Product }) {
  usePageTitle(product.name);
  useExtranetFrame(product.isPrivate ? product.sellerSlug : undefined);
  return (
    <>
      <div className={classNames("page-width", styles.layout)}>
        <div className={styles.heading}>
          <ProductHeading product={product} />
          <LotNotices product={product} />
        </div>
        <div className={styles.gallery}>
          <Gallery images={product.images} name={product.name} />
          <ProductFacts product={product} />
        </div>
        <LiveParts product={product} />
        <div className={styles.details}>
          {product.isPublished && <LazyComparables product={product} />}
          <LazyLotSections product={product} />
        </div>
      </div>
      {product.isPublished && !product.isPrivate && <LazySimilarLots product={product} />}
    </>
  );
}

/** Only these render again when the sale changes. */
function LiveParts({ product }: { product: Product }) {
  const sale = useSale(product.saleState);
  const bidder = useBidder(sale, product.pageVersion);
  return (
    <>
      <div className={styles.panel}>
        <LazyAfterSale product={product} sale={sale} />
        <BidPanel product={product} sale={sale} bidder={bidder} />
      </div>
      <div className={styles.history}>
        <BidHistory sale={sale} interventions={product.interventions} myAlias={bidder?.bidderAlias ?? null} />
        <LazySaleProof sale={sale} bidder={bidder} />
      </div>
    </>
  );
}

export function ProductSkeleton() {
  return (
    <div className={classNames("page-width", styles.layout)}>
      <div className={styles.heading}>
        <Skeleton height="6rem" />
      </div>
      <div className={styles.gallery}>
        <Skeleton height="min(34rem, 68vw)" />
      </div>
      <div className={styles.panel}>
        <Skeleton height="34rem" />
      </div>
    </div>
  );
}
