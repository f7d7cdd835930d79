import { IconReceipt } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Link, useSearchParams } from "react-router";
import type { Purchase } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths, positiveInteger } from "@/lib/paths";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { EmptyState } from "@/ui/empty-state";
import { LoadError } from "@/ui/load-error";
import { PageHead } from "@/ui/page-head";
import { Picture } from "@/ui/picture";
import { Skeleton } from "@/ui/skeleton";
import { VehicleFacts } from "@/ui/vehicle-facts";
import { useDeposits } from "./api/deposits";
import { usePurchases } from "./api/use-purchases";
import { BasketRow } from "./basket/basket-row";
import { byBasket } from "./basket/groups";
import { PayTogether, PayTogetherOffers } from "./basket/pay-together";
import { sumOf } from "./basket/sums";
import { DepositRow } from "./deposit-row";
import { PagedRows } from "./paged-rows";
import { NextStep } from "./public/next-step";
import { TOGETHER_PARAMETER } from "./public/payment-paths";
import styles from "./rows.module.css";

export function PurchasesPage() {
  const sellerId = positiveInteger(useSearchParams()[0].get(TOGETHER_PARAMETER));
  return sellerId ? <PayTogether key={sellerId} sellerId={sellerId} /> : <PurchaseLists />;
}

function PurchaseLists() {
  const { t } = useTranslation();
  const formats = useFormats();
  const purchases = usePurchases();
  const deposits = useDeposits();
  const dueEuros = sumOf(purchases.data ?? [], (lot) => lot.amountDue);
  const due = dueEuros > 0 ? t("purchases::due", { amount: formats.money(dueEuros) }) : undefined;

  function lists() {
    if (!purchases.data || !deposits.data) {
      const retry = () => Promise.all([purchases.refetch(), deposits.refetch()]);
      return purchases.isError || deposits.isError ? (
        <LoadError onRetry={retry} />
      ) : (
        <Skeleton height="20rem" />
      );
    }
    if (purchases.data.length + deposits.data.length === 0) {
      return (
        <Card>
          <EmptyState icon={IconReceipt} title={t("purchases::emptyTitle")} text={t("purchases::emptyText")}>
            <ButtonLink to={paths.sales()}>{t("catalogue::browse")}</ButtonLink>
          </EmptyState>
        </Card>
      );
    }
    return (
      <>
        <PayTogetherOffers purchases={purchases.data} />
        <PagedRows title={t("purchases::lots")} parameter="page" rows={byBasket(purchases.data)}>
          {(lots) =>
            lots.length > 1 ? (
              <BasketRow key={lots[0].productId} lots={lots} />
            ) : (
              <PurchaseRow key={lots[0].productId} purchase={lots[0]} />
            )
          }
        </PagedRows>
        <PagedRows title={t("purchases::deposits")} parameter="cautions" rows={deposits.data}>
          {(deposit) => <DepositRow key={deposit.id} deposit={deposit} />}
        </PagedRows>
      </>
    );
  }

  return (
    <>
      <PageHead title={t("purchases::title")} intro={due} />
      {lists()}
    </>
  );
}

function PurchaseRow({ purchase }: { purchase: Purchase }) {
  const formats = useFormats();
  return (
    <article className={styles.row}>
      <Picture src={purchase.productImageUrl} alt="" loading="lazy" />
      <div>
        <h3>
          <Link to={paths.payment(purchase.sellerId, purchase.productId)}>{purchase.productName}</Link>
        </h3>
        <VehicleFacts vehicle={purchase.vehicle} />
        <p className={styles.facts}>
          {purchase.sellerName} · {formats.day(purchase.date)}
        </p>
      </div>
      <strong>{formats.money(purchase.cost.total)}</strong>
      <NextStep purchase={purchase} />
    </article>
  );
}
