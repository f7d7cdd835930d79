import { IconSearchOff } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Link, useParams } from "react-router";
import { errorCode } from "@/lib/api/envelope";
import { paths, positiveInteger } from "@/lib/paths";
import { usePageTitle } from "@/lib/use-page-title";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { Pending } from "@/ui/pending";
import { type Basket, useBasket } from "../api/baskets";
import { usePurchase } from "../api/purchase";
import { CollectionCard } from "../collection/collection-card";
import { CostTable } from "../cost-table";
import { InvoicesCard } from "../invoices-card";
import { PayCard } from "../pay-card";
import styles from "../payment.module.css";
import { SellerContact } from "../seller-contact";
import { BasketProgress } from "./basket-progress";
import { ChoiceBar } from "./choice-bar";
import { LotList } from "./lot-list";
import { isStillHis } from "./sums";
import { useLotChoice } from "./use-lot-choice";

export function BasketPage() {
  const basketId = positiveInteger(useParams().basketId);
  return basketId ? <BasketLoader key={basketId} basketId={basketId} /> : <NoBasket />;
}

function BasketLoader({ basketId }: { basketId: number }) {
  const query = useBasket(basketId);
  const { data, error } = query;
  if (data?.purchases[0]) return <BasketView basket={data} anyLot={data.purchases[0].productId} />;
  if (errorCode(error) === "not_found") return <NoBasket />;
  return <Pending query={query} height="28rem" titleAs="h1" />;
}

function NoBasket() {
  const { t } = useTranslation();
  usePageTitle(t("basket::notFound"));
  return (
    <EmptyState
      icon={IconSearchOff}
      titleAs="h1"
      title={t("basket::notFound")}
      text={t("basket::notFoundText")}
    >
      <ButtonLink to={paths.payments}>{t("purchases::title")}</ButtonLink>
    </EmptyState>
  );
}

function BasketView({ basket, anyLot }: { basket: Basket; anyLot: number }) {
  const { t } = useTranslation();
  const { summary, purchases } = basket;
  const choice = useLotChoice(purchases);
  // A basket gives its seller's contact only while something is due.
  const seller = usePurchase(anyLot).data?.seller;
  const his = purchases.filter(isStillHis);

  return (
    <>
      <PageHead
        title={summary.title}
        intro={`${summary.sellerName} · ${t("basket::lots", { count: summary.lots })}`}
      />
      <div className={styles.columns}>
        <div className={styles.stack}>
          <BasketProgress basket={basket} />
          {summary.lotsToCollect > 0 && <CollectionCard basket={basket} seller={seller} />}
          <LotList
            title={t("basket::lotList")}
            lots={purchases}
            choice={choice}
            waitsForDay={basket.waitsForDay}
          />
          <ChoiceBar choice={choice} />
        </div>
        <div className={styles.stack}>
          {choice.payable.length > 0 && (
            <PayCard
              title={t("basket::payTitle")}
              lots={choice.chosen}
              whole={basket.payment}
              leavesOut={choice.chosen.length < choice.payable.length}
            />
          )}
          {his.length > 0 && (
            <Card title={t("purchase::breakdown")}>
              <CostTable lots={his} priceLabel="basket::price" />
            </Card>
          )}
          <InvoicesCard invoices={basket.invoices} />
          <Card title={t("purchase::seller")}>
            <div className={styles.lines}>
              <strong>{summary.sellerName}</strong>
              {seller && (
                <p className={styles.prose}>
                  <SellerContact seller={seller} />
                </p>
              )}
              {summary.saleDay && <Link to={summary.saleDay.pageUrl}>{t("dayDeposit::toDay")}</Link>}
            </div>
          </Card>
        </div>
      </div>
    </>
  );
}
