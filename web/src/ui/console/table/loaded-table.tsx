import { IconDownload } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useSiteConfig } from "@/lib/api/site-config";
import { useFormats } from "@/lib/i18n/use-formats";
import { wordsOf } from "@/lib/match-names";
import { saveFile } from "@/lib/save-file";
import { Button } from "../../button";
import { Callout } from "../../callout";
import type { RowKey } from "./column";
import { ConsoleTable, type TableProps } from "./console-table";
import { toCsv } from "./csv";
import { facetOptions, filterRows, searchRows, sortRows, totalsOf } from "./query-rows";
import { type RowAction, RowActionDialog } from "./row-action-dialog";
import type { Selection } from "./selection";
import type { LoadedList } from "./use-loaded-list";
import { useTableView, type ViewOptions } from "./use-table-view";

/** An action whose route takes many rows at once. The page shows its dialog, and then calls `clear`. */
interface BatchAction<Row> extends Pick<RowAction<Row>, "label" | "appliesTo"> {
  open(rows: Row[], clear: () => void): void;
}

interface Props<Row> extends Omit<TableProps<Row, RowKey>, "view" | "source" | "actions">, ViewOptions {
  list: LoadedList<Row>;
  /** The route was given the search, and has done it. */
  isSearchedByServer?: boolean;
  actions?: (RowAction<Row> | BatchAction<Row>)[];
}

/** A table whose rows are all in the browser, which searches, sorts, adds up and exports them. */
export function LoadedTable<Row>({ list, isSearchedByServer, actions = [], ...table }: Props<Row>) {
  const { label, columns, rowKey, rowName } = table;
  const { t } = useTranslation();
  const { culture } = useFormats();
  const timeZone = useSiteConfig()?.timeZone;
  const view = useTableView(table);
  const [asked, setAsked] = useState<{ action: RowAction<Row>; rows: Row[]; onStart(): void }>();

  // A row that arrives between two pages pushes another onto both.
  const loaded = [...new Map(list.rows?.map((row) => [rowKey(row), row])).values()];
  const found = isSearchedByServer ? loaded : searchRows(loaded, columns, view.q);
  const chosen = (id: string) => view.filter(view.prefix + id);
  const matching = sortRows(filterRows(found, columns, chosen), columns, view.sort, culture);
  const facets = columns
    .filter(({ facet }) => facet)
    .map((column) => {
      const others = columns.filter((other) => other !== column);
      const options = facetOptions(filterRows(found, others, chosen), column);
      const isUseful = options.length > 1 || (options[0]?.count ?? 0) < matching.length || chosen(column.id);
      return { param: view.prefix + column.id, label: column.header, options: isUseful ? options : [] };
    });

  const { skip, take } = view.paging;
  const rows = matching.slice(skip, skip + take);
  const isAwaited = !list.rows || (rows.length === 0 && list.isLoadingMore);
  const data = { rows, matching, total: matching.length, totals: totalsOf(matching, columns) };
  const counts = { loaded: loaded.length, total: list.total };

  function exportRows() {
    const content = new Blob([toCsv(matching, columns, timeZone)], { type: "text/csv;charset=utf-8" });
    saveFile(`${wordsOf(label).join("-")}.csv`, content);
  }

  function buttonsFor(selection: Selection<Row, RowKey>) {
    const { clear } = selection;
    const rows = selection.isAll ? matching : selection.rows;
    const offered = actions.filter(({ appliesTo = () => true }) => rows.some((row) => appliesTo(row)));
    if (offered.length === 0) return t("table::noAction");
    return offered.map((action) => (
      <Button
        key={action.label}
        variant="light"
        size="small"
        onClick={() =>
          "open" in action ? action.open(rows, clear) : setAsked({ action, rows, onStart: clear })
        }
      >
        {action.label}
      </Button>
    ));
  }

  return (
    <>
      <ConsoleTable
        {...table}
        view={view}
        isBareWhenEmpty={!isSearchedByServer && !table.tools && !table.selects}
        source={{ data: isAwaited ? undefined : data, isError: list.isError, refetch: list.refetch }}
        selects={[...(table.selects ?? []), ...facets]}
        tools={
          <>
            {table.tools}
            <Button
              variant="light"
              size="small"
              busy={list.isLoadingMore}
              disabled={matching.length === 0}
              onClick={exportRows}
            >
              <IconDownload size={16} aria-hidden />
              {t("table::export")}
            </Button>
          </>
        }
        notice={
          <>
            {table.notice}
            {list.loadMore && (
              <Callout tone="warning">
                {t("table::tooLong", counts)}{" "}
                <Button size="small" onClick={list.loadMore}>
                  {t("table::loadMore")}
                </Button>
              </Callout>
            )}
          </>
        }
        summary={list.isLoadingMore ? <span>{t("table::loading", counts)}</span> : table.summary}
        actions={actions.length > 0 ? buttonsFor : undefined}
      />
      {asked && <RowActionDialog {...asked} {...{ rowKey, rowName }} onClose={() => setAsked(undefined)} />}
    </>
  );
}
