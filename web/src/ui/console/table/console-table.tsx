import { IconSearchOff } from "@tabler/icons-react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useTranslation } from "react-i18next";
import { classNames } from "@/lib/class-names";
import { Callout } from "../../callout";
import { EmptyState } from "../../empty-state";
import { Pending } from "../../pending";
import { FilterTabs } from "../filter-tabs";
import type { Column, RowKey } from "./column";
import { DetailsPanel } from "./details-panel";
import type { Selection } from "./selection";
import styles from "./table.module.css";
import { TablePager, TableTotals } from "./table-footer";
import { TableGrid } from "./table-grid";
import { type Filter, TableToolbar } from "./table-toolbar";
import { useSelection } from "./use-selection";
import type { TableView } from "./use-table-view";

export interface TablePage<Row> {
  rows: Row[];
  /** How many rows match, on all the pages. */
  total: number;
  /** By column id, over all the rows that match. */
  totals?: Record<string, number | null | undefined>;
  /** Every row that matches, where the browser has them all. */
  matching?: Row[];
}

/** A query's result fits. */
export interface TableSource<Row> {
  data: TablePage<Row> | undefined;
  isError: boolean;
  /** The rows are those of the former filter or page, and cannot be selected. */
  isPlaceholderData?: boolean;
  refetch(): unknown;
}

export interface TableProps<Row, Key extends RowKey> {
  label: string;
  view: TableView;
  source: TableSource<Row>;
  columns: Column<Row>[];
  rowKey(row: Row): Key;
  /** Names a row's checkbox and its details. */
  rowName(row: Row): string;
  /** Says what the search looks in. */
  searchLabel?: string;
  /** The first tab is the default, and is left out of the address. */
  tabs?: Filter;
  selects?: Filter[];
  /** At the end of the toolbar, such as the export. */
  tools?: ReactNode;
  /** Above the rows. */
  notice?: ReactNode;
  /** Ends the line of totals. */
  summary?: ReactNode;
  /** For a list that is empty with no search and no select. */
  empty: ReactNode;
  /** Leaves out the toolbar while the list is empty, for a source that has nothing more to search. */
  isBareWhenEmpty?: boolean;
  /** The first cell then opens these, and so must hold no link. */
  details?(row: Row): ReactNode;
  /** Where a row without details leads. */
  href?(row: Row): string;
  /** The buttons for a selection. They go with it, so a dialog that outlasts it belongs to the page. */
  actions?(selection: Selection<Row, Key>): ReactNode;
}

/** Shows one page of a list that its source has searched, filtered and sorted as `view` says. */
export function ConsoleTable<Row, Key extends RowKey>(props: TableProps<Row, Key>) {
  const { label, view, source, columns, rowKey, rowName, tabs, selects = [], details, actions } = props;
  const { t } = useTranslation();
  const { data, isPlaceholderData = false } = source;
  const { rows = [], total = 0, matching } = data ?? {};
  const params = selects.map(({ param }) => param);
  const tab = tabs && view.filter(tabs.param);
  const isNarrowed = view.q !== "" || params.some(view.filter);
  const isBare = props.isBareWhenEmpty && data?.total === 0 && !isNarrowed;
  const scope = JSON.stringify([
    view.q,
    tab,
    params.filter(view.filter).map((name) => [name, view.filter(name)]),
  ]);
  const selector = useSelection({ scope, rowKey, page: rows, total, matching });
  const { selection } = selector;
  const isSelecting = actions !== undefined && selection.count > 0;
  const opened = details && (matching ?? rows).find((row) => String(rowKey(row)) === view.openKey);

  const pages = Math.max(1, Math.ceil(total / view.paging.take));
  const isPastEnd = data !== undefined && !isPlaceholderData && view.page > pages;
  const goToLastPage = useEffectEvent(() => view.setPage(pages, { replace: true }));
  useEffect(() => {
    if (isPastEnd) goToLastPage();
  }, [isPastEnd]);

  function body() {
    if (!data || isPastEnd || (isPlaceholderData && rows.length === 0))
      return <Pending query={source} height="16rem" />;
    if (rows.length === 0)
      return isNarrowed ? <EmptyState icon={IconSearchOff} title={t("table::noMatch")} /> : props.empty;
    return (
      <TableGrid
        {...{ label, view, columns, rows, rowKey, rowName }}
        selector={actions && selector}
        hasDetails={details !== undefined}
        href={props.href}
        isOutdated={isPlaceholderData}
      />
    );
  }

  return (
    <div className={styles.list}>
      {tabs && <Tabs tabs={tabs} view={view} />}
      {props.notice}
      {data && source.isError && (
        <Callout tone="warning" role="status">
          {t("console::stale")}
        </Callout>
      )}
      <div className={classNames(styles.sides, opened !== undefined && styles.split)}>
        <div className={styles.frame}>
          {!isBare && (
            <TableToolbar
              {...{ view, columns, selects }}
              searchLabel={props.searchLabel ?? t("console::search")}
              onClear={isNarrowed ? () => view.clear(params) : undefined}
            >
              {props.tools}
            </TableToolbar>
          )}
          {body()}
          {total > 0 && (
            <div className={classNames(styles.foot, isSelecting && styles.selecting)}>
              {isSelecting && (
                <section className={styles.bar} aria-label={t("table::selection")}>
                  <strong role="status">{t("table::selected", { total: selection.count })}</strong>
                  {selection.count < total && (
                    <button type="button" className={styles.textButton} onClick={selector.selectAll}>
                      {t("table::selectAll", { total })}
                    </button>
                  )}
                  <button type="button" className={styles.textButton} onClick={selection.clear}>
                    {t("table::selectNone")}
                  </button>
                  <div className={styles.barActions}>{actions(selection)}</div>
                </section>
              )}
              <div className={styles.footLine}>
                <TableTotals columns={columns} total={total} totals={data?.totals}>
                  {props.summary}
                </TableTotals>
                <TablePager view={view} pages={pages} />
              </div>
            </div>
          )}
        </div>
        {opened !== undefined && (
          <DetailsPanel key={view.openKey} title={rowName(opened)} onClose={() => view.open("")}>
            {details?.(opened)}
          </DetailsPanel>
        )}
      </div>
    </div>
  );
}

function Tabs({ tabs: { param, label, options }, view }: { tabs: Filter; view: TableView }) {
  const first = options[0]?.value ?? "";
  return (
    <FilterTabs
      label={label}
      options={options}
      value={view.filter(param) || first}
      onChange={(value) => view.setFilter(param, value === first ? "" : value)}
    />
  );
}
