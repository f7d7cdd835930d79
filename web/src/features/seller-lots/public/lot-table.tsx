import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { DownloadButton } from "@/ui/console/download-button";
import type { Column } from "@/ui/console/table/column";
import { ConsoleTable } from "@/ui/console/table/console-table";
import type { Filter } from "@/ui/console/table/table-toolbar";
import { useTableView } from "@/ui/console/table/use-table-view";
import type { ActionOwner } from "../api/lot-actions";
import { type LotFilter, requestLotExport, useLotPage } from "../api/lot-table";
import type { BoardRow, Stage } from "../api/models";
import { lotFilterOf, PARAMS } from "../table/lot-filter";
import { useLotSelects } from "../table/use-lot-selects";
import { type ChosenLots, chosenOf } from "./chosen-lots";
import { useLotName } from "./lot-columns";

export interface LotTab {
  value: string;
  label: string;
  filter: Pick<LotFilter, "stage" | "isFlagship">;
  /** The stages whose counts add up to its own. */
  counted?: Stage[];
  hiddenIfEmpty?: boolean;
}

/** The lots that the address asks for. The first of `tabs` is the default, and is not shown if it is alone. */
export function useLotTable(owner: ActionOwner, tabs: LotTab[], sellerId?: number) {
  const view = useTableView();
  const tab = tabs.find(({ value }) => value === view.filter(PARAMS.stage)) ?? tabs[0];
  const filter = { ...lotFilterOf(view), ...tab?.filter };
  const query = useLotPage(owner, { ...filter, sellerId, ...view.paging });
  return { owner, view, tabs, tab, filter, sellerId, query };
}

interface Props {
  label: string;
  table: ReturnType<typeof useLotTable>;
  columns: Column<BoardRow>[];
  selects?: Filter[];
  notice?: ReactNode;
  empty: ReactNode;
  details(row: BoardRow): ReactNode;
  actions?(chosen: ChosenLots): ReactNode;
}

const OPTIONAL = ["year", "mileage", "reference", "town", "dayNumber"];

/** A table of lots that the server pages, searches, filters, sorts, adds up and exports. */
export function LotTable({ table, columns, selects = [], actions, ...rest }: Props) {
  const { owner, view, tabs, tab, filter, sellerId, query } = table;
  const { t } = useTranslation();
  const formats = useFormats();
  const { data, isError, isPlaceholderData, refetch } = query;
  const { value: rows = [], total = 0, totals, facets } = data ?? {};
  const facetSelects = useLotSelects(facets, filter, data?.saleDays ?? []);

  const countOf = ({ counted }: LotTab) =>
    facets?.stages.reduce((sum, { value, count }) => sum + (counted?.includes(value) ? count : 0), 0);
  const options = tabs
    .filter((each) => !each.hiddenIfEmpty || each === tab || countOf(each))
    .map((each) => ({ value: each.value, label: each.label, count: countOf(each) }));

  /** The names need the room of any column that has nothing to tell. */
  function isUseful({ id, value }: Column<BoardRow>) {
    if (id === filter.sort) return true;
    if (id === "bids") return totals?.bidsCount !== 0;
    if (id === "town" && filter.town) return false;
    return !OPTIONAL.includes(id) || rows.some((row) => value?.(row) != null);
  }

  return (
    <ConsoleTable<BoardRow, number>
      {...rest}
      view={view}
      source={{
        data: data && { rows, total, totals: { price: totals?.price, bids: totals?.bidsCount } },
        ...{ isError, isPlaceholderData, refetch },
      }}
      columns={columns.filter(isUseful)}
      rowKey={({ card }) => card.productId}
      rowName={useLotName()}
      searchLabel={t("lotTable::search")}
      tabs={tabs.length > 1 ? { param: PARAMS.stage, label: t("lotBoard::stage"), options } : undefined}
      selects={[...selects, ...facetSelects]}
      tools={
        total > 0 && (
          <DownloadButton
            fileName="lots.csv"
            request={() => requestLotExport(owner, { ...filter, sellerId, culture: formats.culture })}
          >
            {t("table::export")}
          </DownloadButton>
        )
      }
      summary={
        totals &&
        totals.soldCount > 0 && (
          <span>
            {t("lotTable::sold", { total: totals.soldCount })}{" "}
            <strong>{formats.money(totals.soldPrice)}</strong>
          </span>
        )
      }
      actions={actions && ((selection) => actions(chosenOf(selection, filter, data)))}
    />
  );
}
