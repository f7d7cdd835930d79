import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { useDuties } from "@/features/staff/public/duties";
import { SalesOverTime } from "@/features/staff/public/sales-over-time";
import { sellerPaths as to } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { ButtonLink } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { PageHead } from "@/ui/page-head";
import { stagePath } from "../board-paths";
import shared from "../seller-lots.module.css";
import { FirstSteps } from "./first-steps";
import { RunningLots } from "./running-lots";

export function OverviewPage() {
  const { t } = useTranslation();
  const { may, mayOpen } = useDuties();
  const formats = useFormats();
  const { money, seller, ...counts } = useSellerOverview();
  const tasks = (
    [
      [money.offersToDecide, "sellerHome::offers", `${to.sales}?statut=awaiting_seller`],
      [counts.offersToAnswer, "deskOffers::task", to.offers],
      [counts.authorizationsToDecide, "sellerHome::authorizations", to.authorizations],
      [counts.questionsToAnswer, "sellerHome::questions", to.questions],
      [money.depositsToHandle, "sellerHome::deposits", to.deposits],
      [money.paymentsAwaited, "sellerHome::payments", `${to.sales}?statut=awaiting_payment`],
      [money.transfersToMatch, "deskTransfers::task", to.transfers],
      [money.returnsAwaited, "sellerHome::returns", `${to.sales}?statut=returning`],
      [money.refundsToSend, "sellerHome::refunds", `${to.sales}?statut=to_refund`],
      [money.pickUpsAwaited, "sellerHome::pickUps", to.pickUps],
      [money.vehiclesToDeclare, "yard::toDeclare", `${to.pickUps}?onglet=cessions`],
      [counts.visitsToCome, "sellerHome::visits", to.visits],
      [may("editLots") ? counts.drafts : 0, "sellerHome::drafts", stagePath("draft")],
      [may("editLots") ? counts.inReview : 0, "stage::review", stagePath("review")],
    ] as const
  ).filter(([count, , path]) => count > 0 && mayOpen(path));

  return (
    <>
      <PageHead title={t("sellerNav::overview")}>
        {may("editLots") && (
          <ButtonLink variant="dark" size="small" to={to.newLot}>
            {t("lotBoard::newLot")}
          </ButtonLink>
        )}
      </PageHead>
      {seller.bankChange && (
        <Callout tone="warning" title={t("sellerBank::waiting")}>
          {t("sellerBank::requestedBy", {
            name: seller.bankChange.requesterName,
            date: formats.dateTime(seller.bankChange.date),
          })}{" "}
          <Link to={to.bank}>{t("sellerHome::checkChange")}</Link>
        </Callout>
      )}
      <FirstSteps />
      <Card title={t("sellerHome::waiting")}>
        {tasks.length === 0 ? (
          <p className={shared.note}>{t("sellerHome::nothing")}</p>
        ) : (
          <ul className={shared.tasks}>
            {tasks.map(([count, label, path]) => (
              <li key={label}>
                <Link to={path}>
                  {t(label)} <strong>{formats.number(count)}</strong>
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Card>
      {may("seeSales") && <SalesOverTime of="seller" />}
      {may("seeLots") && <RunningLots />}
    </>
  );
}
