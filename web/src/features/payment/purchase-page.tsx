import { IconSearchOff } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Link, Navigate, useLocation, useParams } from "react-router";
import { useVehicleRows } from "@/features/catalogue/public/use-vehicle-rows";
import { errorCode } from "@/lib/api/envelope";
import { BASKET_HASH, paths, positiveInteger } from "@/lib/paths";
import { usePageTitle } from "@/lib/use-page-title";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { Pending } from "@/ui/pending";
import { Picture } from "@/ui/picture";
import { VehicleFacts } from "@/ui/vehicle-facts";
import { useBasket } from "./api/baskets";
import { type PurchaseFile, usePurchase } from "./api/purchase";
import { BasketLink } from "./basket/basket-link";
import { isInBasket, isPayable } from "./basket/sums";
import { Breakdown } from "./breakdown";
import { CollectionCard } from "./collection/collection-card";
import { hasPapers, LotPapers } from "./collection/lot-papers";
import { InvoicesCard } from "./invoices-card";
import { OfferCard } from "./offer-card";
import { PayCard } from "./pay-card";
import styles from "./payment.module.css";
import { basketPath } from "./public/payment-paths";
import { PurchaseProgress } from "./purchase-progress";
import { SellerContact } from "./seller-contact";
import { WithdrawalCard } from "./withdrawal-card";

export function PurchasePage() {
  const productId = positiveInteger(useParams().productId);
  return productId ? <PurchaseLoader key={productId} productId={productId} /> : <NoPurchase />;
}

function PurchaseLoader({ productId }: { productId: number }) {
  const query = usePurchase(productId);
  const { data, error } = query;
  if (data) return <PurchaseView file={data} />;
  if (errorCode(error)?.endsWith("not_found")) return <NoPurchase />;
  return <Pending query={query} height="28rem" titleAs="h1" />;
}

function NoPurchase() {
  const { t } = useTranslation();
  usePageTitle(t("purchase::notFound"));
  return (
    <EmptyState
      icon={IconSearchOff}
      titleAs="h1"
      title={t("purchase::notFound")}
      text={t("purchase::notFoundText")}
    >
      <ButtonLink to={paths.payments}>{t("purchases::title")}</ButtonLink>
    </EmptyState>
  );
}

function PurchaseView({ file }: { file: PurchaseFile }) {
  const { t } = useTranslation();
  const { purchase } = file;
  const vehicleRows = useVehicleRows()(purchase.vehicleDetails ?? {});
  const { hash } = useLocation();
  const hasBasket = isInBasket(purchase);
  const query = useBasket(purchase.basketId, hasBasket);
  const basket = hasBasket ? query.data : undefined;
  const isShared = basket?.purchases.some((lot) => lot.productId !== purchase.productId && isInBasket(lot));
  if (isShared && hash === BASKET_HASH) return <Navigate to={basketPath(purchase.basketId)} replace />;

  return (
    <>
      <PageHead title={purchase.productName}>
        <VehicleFacts vehicle={purchase.vehicle} />
      </PageHead>
      <div className={styles.columns}>
        <div className={styles.stack}>
          <PurchaseProgress purchase={purchase} waitsForDay={basket?.waitsForDay} />
          {purchase.status === "offered" && <OfferCard purchase={purchase} />}
          {hasBasket && !basket && <Pending query={query} height="12rem" />}
          {basket && isShared && <BasketLink basket={basket} purchase={purchase} />}
          {basket?.payment && !isShared && isPayable(purchase) && (
            <PayCard title={t("pay::title")} lots={[purchase]} whole={basket.payment} />
          )}
          {basket && !isShared && purchase.status === "paid" && (
            <CollectionCard basket={basket} seller={file.seller} />
          )}
          {hasPapers(purchase) && (
            <Card title={t("collect::papers")}>
              <LotPapers purchase={purchase} />
            </Card>
          )}
          <WithdrawalCard purchase={purchase} />
        </div>
        <div className={styles.stack}>
          <Breakdown purchase={purchase} />
          <InvoicesCard invoices={purchase.invoices} />
          {vehicleRows.length > 0 && (
            <Card title={t("vehicleFile::title")}>
              <dl className={styles.vehicle}>
                {vehicleRows.map(({ label, value }) => (
                  <div key={label}>
                    <dt>{label}</dt>
                    <dd>{value}</dd>
                  </div>
                ))}
              </dl>
            </Card>
          )}
          <Card title={t("purchase::seller")}>
            <div className={styles.lot}>
              <Picture src={purchase.productImageUrl} alt="" />
              <div>
                <strong>{purchase.sellerName}</strong>
                <p>
                  <SellerContact seller={file.seller} />
                </p>
              </div>
            </div>
            <Link to={purchase.productPageUrl}>{t("purchase::seeLot")}</Link>
          </Card>
        </div>
      </div>
    </>
  );
}
