import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { sellerPaths as to } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { PagedList } from "@/ui/console/paged-list";
import { usePagedList } from "@/ui/console/use-paged-list";
import { PageHead } from "@/ui/page-head";
import { fetchBoard } from "../api/board";
import { LotTable } from "../board/lot-table";
import { stagePath } from "../board-paths";
import shared from "../seller-lots.module.css";
import { FirstSteps } from "./first-steps";

export function OverviewPage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const { money, ...counts } = useSellerOverview();
  const running = usePagedList(["runningLots"], (paging) => fetchBoard({ stage: "running", ...paging }), {
    live: true,
    take: 10,
  });
  const tasks = (
    [
      [money.offersToDecide, "sellerHome::offers", `${to.sales}?statut=awaiting_seller`],
      [counts.authorizationsToDecide, "sellerHome::authorizations", to.authorizations],
      [counts.questionsToAnswer, "sellerHome::questions", to.questions],
      [money.depositsToHandle, "sellerHome::deposits", to.deposits],
      [money.paymentsAwaited, "sellerHome::payments", `${to.sales}?statut=awaiting_payment`],
      [money.pickUpsAwaited, "sellerHome::pickUps", to.pickUps],
      [counts.visitsToCome, "sellerHome::visits", to.visits],
      [counts.drafts, "sellerHome::drafts", stagePath("draft")],
      [counts.inReview, "stage::review", stagePath("review")],
    ] as const
  ).filter(([count]) => count > 0);

  return (
    <>
      <PageHead title={t("sellerNav::overview")}>
        <ButtonLink variant="dark" size="small" to={to.newLot}>
          {t("lotBoard::newLot")}
        </ButtonLink>
      </PageHead>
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
      <h2>{t("sellerHome::running")}</h2>
      <PagedList list={running} empty={<p className={shared.note}>{t("sellerHome::noneRunning")}</p>}>
        {(rows) => <LotTable label={t("sellerHome::running")} rows={rows} />}
      </PagedList>
    </>
  );
}
