import { useProduct } from "@/features/catalogue/api/use-product";
import type { Bidder, SaleState } from "@/lib/api/models";
import { Pending } from "@/ui/pending";
import { useBidder } from "../api/use-bidder";
import { BidControls } from "../bid-controls";
import { SaleTerms } from "../sale-terms";
import { useBidAccess } from "../use-bid-access";
import styles from "./inline-bid.module.css";

interface Props {
  sale: SaleState;
  /** What the list knew, which serves until the server has been asked again. */
  served: Bidder | undefined;
}

/** The bid panel's controls, for a lot in a list. */
export function InlineBid({ sale, served }: Props) {
  const query = useProduct(sale.productId);
  const { data: product } = query;
  const bidder = useBidder(sale, product?.pageVersion) ?? served;
  const access = useBidAccess(sale, bidder);

  if (!product) return <Pending query={query} height="19rem" />;
  return (
    <div className={styles.layout}>
      <div className={styles.controls}>
        <BidControls product={product} sale={sale} access={access} bidder={bidder} />
      </div>
      {access.type !== "over" && <SaleTerms product={product} />}
    </div>
  );
}
