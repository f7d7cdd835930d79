import { IconPackages } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { useDuties } from "@/features/staff/public/duties";
import { sellerPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { ButtonLink } from "@/ui/button";
import layout from "@/ui/console/console.module.css";
import { DownloadButton } from "@/ui/console/download-button";
import { STAGES } from "@/ui/console/status-badges";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { useNarrowScreen } from "@/ui/use-narrow-screen";
import { sellerActions } from "../actions/seller-actions";
import { requestResults } from "../api/board";
import { type LotAction, previewLotAction } from "../api/lot-actions";
import type { BoardRow } from "../api/models";
import { chosenRows } from "../public/chosen-lots";
import { useLotColumns } from "../public/lot-columns";
import { LotDetails } from "../public/lot-details";
import { type LotTab, LotTable, useLotTable } from "../public/lot-table";
import { RecentActions } from "../public/recent-actions";
import { useLotActions } from "../public/use-lot-actions";
import { FinishedActions, isOnline } from "./lot-actions";

const TAB_STAGES = ["draft", "review", "coming", "running", "finished"] as const;

export function BoardPage() {
  const { t } = useTranslation();
  const { may } = useDuties();
  const { culture } = useFormats();
  const { seller, finished } = useSellerOverview();
  const isNarrow = useNarrowScreen();
  const mayEdit = may("editLots");
  const tabs = TAB_STAGES.map(
    (stage): LotTab => ({
      value: stage,
      label: t(STAGES[stage].label),
      filter: { stage },
      counted: [stage],
      hiddenIfEmpty: stage === "review" && !seller.isModerated,
    }),
  );
  const table = useLotTable("seller", [{ value: "all", label: t("lotBoard::all"), filter: {} }, ...tabs]);
  const { name, year, mileage, reference, town, day, rank, state, end, bids, price } = useLotColumns();
  const actions = useLotActions<LotAction>({
    owner: "seller",
    actions: mayEdit ? sellerActions(seller.isModerated) : [],
    preview: (action, { lots }) => previewLotAction(action, lots),
  });

  function details(row: BoardRow) {
    const { card, progress } = row;
    const isFinished = progress.stage === "finished";
    return (
      <LotDetails row={row}>
        <ButtonLink variant="dark" size="small" to={sellerPaths.lot(card.productId)}>
          {t("lotTable::open")}
        </ButtonLink>
        <ButtonLink variant="light" size="small" to={card.productPageUrl}>
          {t(isOnline(progress.stage) || isFinished ? "lotBoard::view" : "lotBoard::preview")}
        </ButtonLink>
        {isFinished && (
          <FinishedActions
            sale={card.saleState}
            progress={progress}
            name={card.productName}
            canRelist={false}
          />
        )}
        {actions.buttons(chosenRows([row]))}
      </LotDetails>
    );
  }

  const empty =
    table.filter.stage === undefined ? (
      <EmptyState icon={IconPackages} title={t("lotBoard::empty")} text={t("lotBoard::emptyText")}>
        {mayEdit && (
          <ButtonLink variant="dark" to={sellerPaths.import}>
            {t("lotImport::title")}
          </ButtonLink>
        )}
      </EmptyState>
    ) : (
      <EmptyState icon={IconPackages} title={t("lotBoard::empty")} />
    );

  // On a phone they follow the table, which leaves the first screen to the lots.
  const records = (
    <>
      {mayEdit && <RecentActions owner="seller" />}
      {finished > 0 && may("seeSales") && (
        <DownloadButton
          fileName="results.csv"
          request={() => requestResults(culture, table.filter.saleDayId || undefined)}
        >
          {t("lotBoard::results")}
        </DownloadButton>
      )}
    </>
  );

  return (
    <>
      <PageHead title={t("sellerNav::lots")}>
        <div className={layout.row}>
          {!isNarrow && records}
          {mayEdit && (
            <ButtonLink size="small" to={sellerPaths.newLot}>
              {t("lotBoard::newLot")}
            </ButtonLink>
          )}
        </div>
      </PageHead>
      <LotTable
        label={t("sellerNav::lots")}
        table={table}
        columns={[
          name,
          year,
          mileage,
          reference,
          town,
          table.filter.saleDayId ? rank : day,
          state,
          end,
          bids,
          price,
        ]}
        empty={empty}
        details={details}
        actions={mayEdit ? (chosen) => actions.buttons(chosen) ?? t("table::noAction") : undefined}
      />
      {isNarrow && <div className={layout.row}>{records}</div>}
      {actions.dialog}
    </>
  );
}
