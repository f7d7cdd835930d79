import { IconChecks } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { useLotColumn } from "@/ui/console/table/lot-column";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { useHeldSales } from "../api/held-sales";
import { Facts } from "../facts";
import type { HeldSale } from "../models";
import { LotLink } from "../record-links";
import { SmallButton } from "../small-button";
import { useDialog } from "../use-dialog";
import { DECISIONS, type Decision, DecisionDialog } from "./decision-dialog";
import type { BatchResult } from "./withdraw-sales";

const ORDER = ["reopen", "close", "withdraw"] as const;

/** The sales that neither take bids nor close until an administrator decides. */
export function HeldSalesPage() {
  const { t } = useTranslation();
  const { money, shortDateTime } = useFormats();
  const list = useHeldSales();
  const { lotColumn, lotText } = useLotColumn<HeldSale>(({ name, vehicle }) => ({
    productName: name,
    vehicle,
  }));
  const dialog = useDialog();
  const [report, setReport] = useState<BatchResult & { decision: Decision }>();
  const everySale = t("adminHeld::all", { number: list.total });
  const causeOf = ({ cause }: HeldSale) =>
    t(cause === "restore" ? "adminHeld::restore" : "adminHeld::outages");

  function decide(decision: Decision, sales?: HeldSale[], clearSelection?: () => void) {
    function onDone(result: BatchResult) {
      setReport({ ...result, decision });
      clearSelection?.();
    }
    dialog.open(<DecisionDialog decision={decision} sales={sales} onDone={onDone} onClose={dialog.close} />);
  }

  const buttons = (sales?: HeldSale[]) =>
    ORDER.map((decision) => (
      <SmallButton key={decision} onClick={() => decide(decision, sales)}>
        {t(DECISIONS[decision].label)}
      </SmallButton>
    ));

  return (
    <>
      <PageHead title={t("adminNav::heldSales")} intro={t("adminHeld::intro")} />
      {report && (
        <Callout
          tone={report.failed.length > 0 ? "warning" : "good"}
          role="status"
          title={t(DECISIONS[report.decision].done, { number: report.done.length })}
        >
          {report.failed.length > 0 && t("adminHeld::failed", { number: report.failed.length })}
        </Callout>
      )}
      {/* These reach every held sale, even past the rows that the table loads. */}
      {list.total > 0 && (
        <section className={layout.row} aria-label={everySale}>
          <strong>{everySale}</strong>
          {buttons()}
        </section>
      )}
      <LoadedTable<HeldSale>
        label={t("adminNav::heldSales")}
        list={list}
        rowKey={({ productId }) => productId}
        rowName={lotText}
        empty={<EmptyState icon={IconChecks} title={t("adminHeld::empty")} />}
        columns={[
          lotColumn,
          {
            id: "numero",
            header: t("adminLog::lot"),
            width: 7,
            shown: "wide",
            value: ({ productId }) => productId,
          },
          {
            id: "vendeur",
            header: t("admin::seller"),
            width: 10,
            shown: "wide",
            value: ({ sellerName }) => sellerName,
            facet: ({ sellerName }) => sellerName,
          },
          {
            id: "cause",
            header: t("admin::status"),
            width: 10.5,
            value: causeOf,
            facet: ({ cause }) => cause,
          },
          {
            id: "fin",
            header: t("listColumns::end"),
            kind: "date",
            width: 7.5,
            shown: "wide",
            value: ({ endDate }) => endDate,
          },
          {
            id: "encheres",
            header: t("listColumns::bids"),
            kind: "number",
            width: 5.5,
            value: ({ bidsCount }) => bidsCount,
          },
          {
            id: "prix",
            header: t("admin::price"),
            kind: "money",
            width: 6.5,
            prominent: true,
            summed: true,
            value: ({ currentPrice }) => currentPrice,
          },
        ]}
        actions={ORDER.map((decision) => ({
          label: t(DECISIONS[decision].label),
          open: (sales, clear) => decide(decision, sales, clear),
        }))}
        details={(sale) => (
          <>
            <LotLink id={sale.productId} />
            <Facts
              facts={[
                [t("admin::seller"), sale.sellerName],
                [t("admin::status"), causeOf(sale)],
                [t("listColumns::end"), shortDateTime(sale.endDate)],
                [t("admin::price"), money(sale.currentPrice)],
              ]}
            />
            <div className={layout.row}>{buttons([sale])}</div>
          </>
        )}
      />
      {dialog.element}
    </>
  );
}
