import { useTranslation } from "react-i18next";
import { useProduct } from "@/features/catalogue/api/use-product";
import type { Product } from "@/lib/api/models";
import { useSale } from "@/live/use-sale";
import { Badge } from "@/ui/badge";
import { Pending } from "@/ui/pending";
import { Skeleton } from "@/ui/skeleton";
import { useBidder } from "../api/use-bidder";
import { BarredNote } from "../barred-note";
import { DepositBox } from "../deposit-box";
import { useBidAccess } from "../use-bid-access";

/** A bidder's next step to register for a sale day, which he takes through one of its lots. */
export function DayEntry({ productId }: { productId: number }) {
  const query = useProduct(productId);
  return query.data ? <Steps product={query.data} /> : <Pending query={query} height="4rem" />;
}

function Steps({ product }: { product: Product }) {
  const { t } = useTranslation();
  const sale = useSale(product.saleState);
  const bidder = useBidder(sale, product.pageVersion);
  const access = useBidAccess(sale, bidder);

  if (!bidder) return <Skeleton height="4rem" />;
  if (access.type === "over") return null;
  if (access.type === "barred") return <BarredNote product={product} bar={access} />;
  if (access.type === "held" && bidder.refusal) return <p>{t(access.reason)}</p>;
  return (
    <>
      {!bidder.refusal && (
        <p role="status">
          <Badge tone="dark">{t("dayEntry::done")}</Badge>
        </p>
      )}
      {sale.requireBankGuarantee && (
        <DepositBox forDay product={product} sale={sale} needed={access.type === "depositNeeded"} />
      )}
    </>
  );
}
