import { useTranslation } from "react-i18next";
import { PagedList } from "@/ui/console/paged-list";
import { usePagedList } from "@/ui/console/use-paged-list";
import { fetchBoard } from "../api/board";
import { LotTable } from "../board/lot-table";
import shared from "../seller-lots.module.css";

export function RunningLots() {
  const { t } = useTranslation();
  const running = usePagedList(["runningLots"], (paging) => fetchBoard({ stage: "running", ...paging }), {
    live: true,
    take: 10,
  });
  return (
    <>
      <h2>{t("sellerHome::running")}</h2>
      <PagedList list={running} empty={<p className={shared.note}>{t("sellerHome::noneRunning")}</p>}>
        {(rows) => <LotTable label={t("sellerHome::running")} rows={rows} />}
      </PagedList>
    </>
  );
}
