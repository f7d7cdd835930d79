import { IconSearchOff } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Link, useParams } from "react-router";
import { useVehicleRows } from "@/features/catalogue/public/use-vehicle-rows";
import { errorCode } from "@/lib/api/envelope";
import { paths, positiveInteger } from "@/lib/paths";
import { usePageTitle } from "@/lib/use-page-title";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { Pending } from "@/ui/pending";
import { Picture } from "@/ui/picture";
import { VehicleFacts } from "@/ui/vehicle-facts";
import { fetchInvoice, type PurchaseFile, usePurchase } from "./api/purchase";
import { Breakdown } from "./breakdown";
import { OfferCard } from "./offer-card";
import { PayCard } from "./pay-card";
import styles from "./payment.module.css";
import { PdfButton } from "./pdf-button";
import { PickUpCard } from "./pick-up-card";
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
  return (
    <>
      <PageHead title={purchase.productName}>
        <VehicleFacts vehicle={purchase.vehicle} />
      </PageHead>
      <div className={styles.columns}>
        <div className={styles.stack}>
          <PurchaseProgress purchase={purchase} />
          {purchase.status === "offered" && <OfferCard purchase={purchase} />}
          {purchase.status === "awaiting_payment" && !purchase.cardInDoubt && <PayCard file={file} />}
          {purchase.status === "paid" && <PickUpCard file={file} />}
          <WithdrawalCard purchase={purchase} />
        </div>
        <div className={styles.stack}>
          <Breakdown purchase={purchase} />
          {purchase.invoices.length > 0 && (
            <Card title={t("purchase::papers")}>
              {purchase.invoices.map(({ id, number, isCreditNote }) => (
                <PdfButton
                  key={id}
                  name={t(isCreditNote ? "purchase::creditNote" : "purchase::invoice", { number })}
                  load={() => fetchInvoice(id)}
                />
              ))}
            </Card>
          )}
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
