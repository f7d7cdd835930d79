import { IconReceipt } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { Purchase } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths } from "@/lib/paths";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { Pending } from "@/ui/pending";
import { usePurchases } from "../api/use-purchases";
import { PayCard } from "../pay-card";
import paymentStyles from "../payment.module.css";
import { dueFirst } from "../public/award-steps";
import { payTogetherPath } from "../public/payment-paths";
import styles from "./basket.module.css";
import { ChoiceBar } from "./choice-bar";
import { groupLots, payableTogether } from "./groups";
import { LotList } from "./lot-list";
import { sumOf } from "./sums";
import { useLotChoice } from "./use-lot-choice";

export function PayTogetherOffers({ purchases }: { purchases: Purchase[] }) {
  const { t } = useTranslation();
  const { money } = useFormats();
  return payableTogether(purchases).map((lots) => (
    <div key={lots[0].sellerId} className={styles.together}>
      <p>
        <strong>
          {t("basket::lots", { count: lots.length })} · {money(sumOf(lots, (lot) => lot.amountDue))}
        </strong>
        {t("together::offer", { seller: lots[0].sellerName })}
      </p>
      <ButtonLink size="small" to={payTogetherPath(lots[0].sellerId)}>
        {t("together::title")}
        <span className="visually-hidden"> {lots[0].sellerName}</span>
      </ButtonLink>
    </div>
  ));
}

/** One payment for whatever is due to one seller, whichever baskets it is in. */
export function PayTogether({ sellerId }: { sellerId: number }) {
  const { t } = useTranslation();
  const query = usePurchases();
  const lots = dueFirst(query.data?.filter((lot) => lot.sellerId === sellerId) ?? []);
  const choice = useLotChoice(lots);

  function content() {
    if (!query.data) return <Pending query={query} height="28rem" />;
    if (choice.payable.length === 0) {
      return (
        <Card>
          <EmptyState icon={IconReceipt} title={t("together::nothing")} text={t("together::nothingText")} />
        </Card>
      );
    }
    return (
      <div className={paymentStyles.columns}>
        <div className={paymentStyles.stack}>
          {groupLots(choice.payable, (lot) => lot.saleDay?.id).map((group) => (
            <LotList
              key={group[0].saleDay?.id ?? 0}
              title={group[0].saleDay?.title ?? t("together::singleLots")}
              lots={group}
              choice={choice}
            />
          ))}
          <ChoiceBar choice={choice} />
        </div>
        <PayCard
          title={t("basket::payTitle")}
          lots={choice.chosen}
          leavesOut={choice.payable.some((lot) => lot.saleDay && !choice.chosen.includes(lot))}
        />
      </div>
    );
  }

  return (
    <>
      <PageHead title={t("together::title")} intro={lots[0]?.sellerName}>
        <Link to={paths.payments}>{t("cardReturn::toPurchases")}</Link>
      </PageHead>
      {content()}
    </>
  );
}
