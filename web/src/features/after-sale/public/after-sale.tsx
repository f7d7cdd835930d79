import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Product, SaleState } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { LoadError } from "@/ui/load-error";
import styles from "../after-sale.module.css";
import { type AfterSaleState, type Order, useAfterSale } from "../api/after-sale";
import { OpenTerms } from "../open-terms";
import { OrderDialog } from "../order-dialog";
import { OwnOffer } from "../own-offer";

interface Props {
  product: Product;
  sale: SaleState;
}

/** On a finished lot's page: whether it takes offers, was sold since or was relisted. Nothing if none of these. */
export function AfterSale(props: Props) {
  const { data: state, isError, refetch } = useAfterSale(props.sale);
  const loginId = useLoginId();
  // What one account typed or was confirming must not pass to the next.
  if (state) return <Sequel key={loginId} state={state} {...props} />;
  return isError && !props.sale.isSold ? <LoadError onRetry={refetch} /> : null;
}

function Sequel({ state, product, sale }: Props & { state: AfterSaleState }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [order, setOrder] = useState<Order | null>(null);
  const { open, isSold, relistedAs } = state;
  // An agreement that fell through is told on the purchase's page.
  const offer = state.offer?.status === "accepted" && !isSold ? null : state.offer;
  const isMine = offer?.status === "accepted";
  if (order && isMine) setOrder(null);

  let title = t("unsoldLot::closed");
  if (open) title = t("unsoldLot::title");
  else if (isSold) title = t("unsoldLot::sold");
  else if (relistedAs) title = t("news::lotRelisted");

  return (
    <>
      {(open || isSold || relistedAs || offer) && (
        <Card title={title} className={styles.card}>
          {offer && <OwnOffer offer={offer} onOrder={setOrder} />}
          {isMine && (
            <ButtonLink to={paths.payment(product.sellerId, product.productId)}>
              {t("unsoldLot::toPurchase")}
            </ButtonLink>
          )}
          {open && <OpenTerms state={state} terms={open} onOrder={setOrder} />}
          {relistedAs && (
            <>
              <p className={styles.note}>
                {t("sale::end")} · {formats.dateTime(relistedAs.saleState.endDate)}
              </p>
              <ButtonLink to={relistedAs.productPageUrl}>{t("unsoldLot::toRelisting")}</ButtonLink>
            </>
          )}
        </Card>
      )}
      {/* It outlives the card, to say that an order came too late. */}
      {order && <OrderDialog product={product} sale={sale} order={order} onClose={() => setOrder(null)} />}
    </>
  );
}
