import { useState } from "react";
import { useTranslation } from "react-i18next";
import { positiveInteger } from "@/lib/paths";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import { FilterTabs } from "@/ui/console/filter-tabs";
import { PagedList } from "@/ui/console/paged-list";
import { SearchBox } from "@/ui/console/search-box";
import { STAGES } from "@/ui/console/status-badges";
import { useUrlFilter, useUrlParam } from "@/ui/console/use-url-filter";
import { DataTable } from "@/ui/data-table";
import { PageHead } from "@/ui/page-head";
import { useIsAdministrator } from "../access";
import { useLots } from "../api/lots";
import type { BoardRow } from "../models";
import { NoMatch } from "../no-match";
import { SmallButton } from "../small-button";
import { useDialog } from "../use-dialog";
import { ExtendDialog, type Extension } from "./extend-dialog";
import { LotCell } from "./lot-cell";
import { SaleActions } from "./sale-actions";
import { PriceCell, StageCell } from "./sale-cells";
import { useLotSelection } from "./use-lot-selection";

const TABS = ["live", "running", "coming", "finished", "draft", "flagship", "all"] as const;

function filterOf(tab: (typeof TABS)[number]) {
  if (tab === "flagship") return { stage: "live", isFlagship: true } as const;
  return tab === "all" ? {} : { stage: tab };
}

export function SalesPage() {
  const { t } = useTranslation();
  const [tab, setTab] = useUrlFilter("etat", TABS);
  const [q, setQ] = useUrlParam("q");
  const [seller, setSeller] = useUrlParam("vendeur");
  const sellerId = positiveInteger(seller);
  const list = useLots({ ...filterOf(tab), q: q || undefined, sellerId });
  const selection = useLotSelection((row: BoardRow) => row.card);
  const isAdministrator = useIsAdministrator();
  const dialog = useDialog();
  const [extension, setExtension] = useState<Extension>();
  const chosenIds = selection.lots.map(({ card }) => card.productId);

  function extend(productIds?: number[]) {
    function report(result: Extension) {
      setExtension(result);
      selection.setLots([]);
    }
    dialog.open(<ExtendDialog productIds={productIds} onDone={report} onClose={dialog.close} />);
  }

  function tabLabel(value: typeof tab) {
    if (value === "flagship") return t("adminSales::flagship");
    return t(value === "all" ? "admin::all" : STAGES[value].label);
  }

  return (
    <>
      <PageHead title={t("adminNav::sales")}>
        {isAdministrator && <SmallButton onClick={() => extend()}>{t("adminSales::extendAll")}</SmallButton>}
      </PageHead>
      <FilterTabs
        label={t("admin::status")}
        options={TABS.map((value) => ({ value, label: tabLabel(value) }))}
        value={tab}
        onChange={setTab}
      />
      <div className={layout.row}>
        <SearchBox label={t("adminSales::search")} value={q} onChange={setQ} />
        {sellerId && <SmallButton onClick={() => setSeller("")}>{t("adminSales::allSellers")}</SmallButton>}
        {chosenIds.length > 0 && (
          <>
            <SmallButton variant="electric" onClick={() => extend(chosenIds)}>
              {t("adminSales::extendChosen", { number: chosenIds.length })}
            </SmallButton>
            <SmallButton onClick={() => selection.setLots([])}>{t("adminModeration::unselect")}</SmallButton>
          </>
        )}
      </div>
      {tab === "flagship" && isAdministrator && (
        <p className={layout.note}>{t("adminSales::flagshipHint")}</p>
      )}
      {extension && (
        <Callout
          tone={extension.skipped.length > 0 ? "warning" : "good"}
          role="status"
          title={t("adminSales::extended", { number: extension.extended.length })}
        >
          {extension.skipped.length > 0 && t("adminSales::skipped", { ids: extension.skipped.join(", ") })}
        </Callout>
      )}
      <PagedList list={list} empty={<NoMatch />}>
        {(rows) => (
          <DataTable
            label={t("adminNav::sales")}
            rows={rows}
            rowKey={({ card }) => card.productId}
            columns={[
              ...(isAdministrator
                ? [selection.column(rows.filter(({ progress }) => progress.stage === "running"))]
                : []),
              { header: t("admin::lot"), bare: true, cell: (row) => <LotCell row={row} /> },
              { header: t("admin::status"), cell: (row) => <StageCell row={row} /> },
              { header: t("admin::price"), align: "end", cell: (row) => <PriceCell row={row} /> },
              {
                header: t("admin::actions"),
                align: "end",
                bare: true,
                cell: (row) => <SaleActions row={row} dialog={dialog} />,
              },
            ]}
          />
        )}
      </PagedList>
      {dialog.element}
    </>
  );
}
