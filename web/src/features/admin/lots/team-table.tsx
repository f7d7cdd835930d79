import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LotDetails } from "@/features/seller-lots/public/lot-details";
import { type LotTab, LotTable, useLotTable } from "@/features/seller-lots/public/lot-table";
import { positiveInteger } from "@/lib/paths";
import { ButtonLink } from "@/ui/button";
import { useTableView } from "@/ui/console/table/use-table-view";
import type { BoardRow } from "../models";

const SELLER_PARAM = "vendeur";

export const useTeamTable = (tabs: LotTab[]) =>
  useLotTable("admin", tabs, positiveInteger(useTableView().filter(SELLER_PARAM)));

interface Props extends Omit<ComponentProps<typeof LotTable>, "details" | "selects"> {
  /** Those of one lot, in its details. */
  buttons(row: BoardRow): ReactNode;
}

/** The table of every seller's lots, or of the one that the address names. */
export function TeamTable({ buttons, ...props }: Props) {
  const { t } = useTranslation();
  const { sellerId, query } = props.table;
  const name = !query.isPlaceholderData && query.data?.value[0]?.card.sellerName;
  const options = sellerId && name ? [{ value: String(sellerId), label: name }] : [];
  return (
    <LotTable
      {...props}
      selects={[{ param: SELLER_PARAM, label: t("admin::seller"), options }]}
      details={(row) => (
        <LotDetails row={row} withSeller>
          {/* Another tab keeps the list's selection. */}
          <ButtonLink variant="light" size="small" to={row.card.productPageUrl} target="_blank">
            {t("lotBoard::view")}
          </ButtonLink>
          {buttons(row)}
        </LotDetails>
      )}
    />
  );
}
