import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { sellerPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { Aside } from "@/ui/console/table/cells";
import { DataTable } from "@/ui/data-table";
import { Pending } from "@/ui/pending";
import { vehicleText } from "@/ui/vehicle-facts";
import { useLotPage } from "../api/lot-table";
import { stagePath } from "../board-paths";
import shared from "../seller-lots.module.css";
import { BidsCell, EndCell, PriceCell } from "../table/lot-cells";

const SHOWN = 10;

/** The running sales that end first. */
export function RunningLots() {
  const { t } = useTranslation();
  const query = useLotPage("seller", { stage: "running", take: SHOWN, skip: 0 });
  const { data } = query;
  const formats = useFormats();
  return (
    <>
      <div className={shared.spread}>
        <h2>{t("sellerHome::running")}</h2>
        {data && data.total > 0 && (
          <Link to={stagePath("running")}>{t("lotTable::seeAll", { total: data.total })}</Link>
        )}
      </div>
      {!data && <Pending query={query} height="12rem" />}
      {data?.total === 0 && <p className={shared.note}>{t("sellerHome::noneRunning")}</p>}
      {data && data.total > 0 && (
        <DataTable
          label={t("sellerHome::running")}
          rows={data.value}
          rowKey={({ card }) => card.productId}
          columns={[
            {
              header: t("lotBoard::lot"),
              bare: true,
              cell: ({ card }) => (
                <Link to={sellerPaths.lot(card.productId)}>
                  {card.productName}
                  <Aside>{vehicleText(card.vehicle, formats)}</Aside>
                </Link>
              ),
            },
            { header: t("listColumns::end"), cell: (row) => <EndCell row={row} /> },
            { header: t("listColumns::bids"), align: "end", cell: (row) => <BidsCell row={row} /> },
            { header: t("lotBoard::price"), align: "end", cell: (row) => <PriceCell row={row} /> },
          ]}
        />
      )}
    </>
  );
}
