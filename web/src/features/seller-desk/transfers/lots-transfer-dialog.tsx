import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { contactName } from "@/features/staff/public/contact-card";
import { Checkbox } from "@/ui/checkbox";
import { sumEuros } from "@/ui/console/table/query-rows";
import { Dialog } from "@/ui/dialog";
import { Pending } from "@/ui/pending";
import { type Award, useBasketAwards } from "../api/awards";
import { OneBuyerDialog } from "../one-buyer-dialog";
import { TypedTransferDialog } from "./typed-transfer-dialog";

interface Ends {
  onDone(subject: string): void;
  onClose(): void;
}

/** A transfer for these lots alone. */
export function LotsTransferDialog({ awards, ...dialog }: Ends & { awards: Award[]; children?: ReactNode }) {
  const { t } = useTranslation();
  const buyer = awards[0]?.buyer;
  if (!buyer || awards.some((award) => award.buyer.clientId !== buyer.clientId))
    return <OneBuyerDialog title={t("deskTransfers::type")} onClose={dialog.onClose} />;
  const purchases = awards.map(({ purchase }) => purchase);
  return (
    <TypedTransferDialog
      {...dialog}
      buyerName={contactName(buyer)}
      references={purchases.map(({ transferReference }) => transferReference)}
      to={{
        basketIds: [...new Set(purchases.map(({ basketId }) => basketId))],
        productIds: purchases.map(({ productId }) => productId),
        expectedDue: sumEuros(purchases.map(({ amountDue }) => amountDue)),
      }}
    />
  );
}

/** A transfer that is recorded from one lot. In a day, it is most likely for the whole basket. */
export function LotTransferDialog({ award, onDone, onClose }: Ends & { award: Award }) {
  return award.purchase.saleDay && award.purchase.amountDue > 0 ? (
    <BasketOrLot {...{ award, onDone, onClose }} />
  ) : (
    <LotsTransferDialog awards={[award]} {...{ onDone, onClose }} />
  );
}

function BasketOrLot({ award, ...ends }: Ends & { award: Award }) {
  const { t } = useTranslation();
  const { basketId, productId } = award.purchase;
  const basket = useBasketAwards(basketId);
  const [isWhole, setWhole] = useState(true);
  // Kept as first read: what is due must not change under the hand of whoever confirms it.
  const [others, setOthers] = useState<Award[]>();
  if (!others && basket.data)
    setOthers(
      basket.data.filter(({ purchase }) => purchase.amountDue > 0 && purchase.productId !== productId),
    );

  return others ? (
    <LotsTransferDialog awards={isWhole ? [award, ...others] : [award]} {...ends}>
      {others.length > 0 && (
        <Checkbox
          label={t("deskTransfers::wholeBasket", { total: others.length + 1 })}
          checked={isWhole}
          onChange={({ target }) => setWhole(target.checked)}
        />
      )}
    </LotsTransferDialog>
  ) : (
    <Dialog title={t("deskTransfers::type")} ignoresBack onClose={ends.onClose}>
      <Pending query={basket} height="12rem" />
    </Dialog>
  );
}
