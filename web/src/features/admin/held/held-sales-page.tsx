import { IconChecks } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths } from "@/lib/paths";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import { PagedList } from "@/ui/console/paged-list";
import { DataTable } from "@/ui/data-table";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import styles from "../admin.module.css";
import { useHeldSales } from "../api/held-sales";
import { useLotSelection } from "../lots/use-lot-selection";
import type { HeldSale } from "../models";
import { SmallButton } from "../small-button";
import { useDialog } from "../use-dialog";
import { DECISIONS, type Decision, DecisionDialog } from "./decision-dialog";
import type { BatchResult } from "./withdraw-sales";

/** The sales that neither take bids nor close until an administrator decides. */
export function HeldSalesPage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const list = useHeldSales();
  const dialog = useDialog();
  const selection = useLotSelection(({ productId, name }: HeldSale) => ({ productId, productName: name }));
  const [report, setReport] = useState<BatchResult & { decision: Decision }>();
  const chosen = selection.lots.length > 0 ? selection.lots : undefined;
  const scope = chosen
    ? t("adminHeld::chosen", { number: chosen.length })
    : t("adminHeld::all", { number: list.data?.total });

  function decide(decision: Decision, sales?: HeldSale[]) {
    function onDone(result: BatchResult) {
      setReport({ ...result, decision });
      selection.setLots([]);
    }
    dialog.open(<DecisionDialog decision={decision} sales={sales} onDone={onDone} onClose={dialog.close} />);
  }

  const buttons = (sales?: HeldSale[]) =>
    (["reopen", "close", "withdraw"] as const).map((decision) => (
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
      <PagedList list={list} empty={<EmptyState icon={IconChecks} title={t("adminHeld::empty")} />}>
        {(rows) => (
          <>
            <section className={layout.row} aria-label={scope}>
              <strong>{scope}</strong>
              {buttons(chosen)}
              {chosen && (
                <SmallButton onClick={() => selection.setLots([])}>
                  {t("adminModeration::unselect")}
                </SmallButton>
              )}
            </section>
            <DataTable
              label={t("adminNav::heldSales")}
              rows={rows}
              rowKey={({ productId }) => productId}
              columns={[
                selection.column(rows),
                {
                  header: t("admin::lot"),
                  bare: true,
                  cell: ({ productId, name, sellerName }) => (
                    <div className={layout.lines}>
                      <Link to={paths.product(productId)} target="_blank">
                        {name}
                      </Link>
                      <p className={layout.note}>
                        {sellerName} · {t("admin::lotNumber", { id: productId })}
                      </p>
                    </div>
                  ),
                },
                {
                  header: t("admin::status"),
                  cell: ({ cause, endDate }) => (
                    <div>
                      {t(cause === "restore" ? "adminHeld::restore" : "adminHeld::outages")}
                      <p className={layout.note}>→ {formats.shortDateTime(endDate)}</p>
                    </div>
                  ),
                },
                {
                  header: t("admin::price"),
                  align: "end",
                  cell: ({ currentPrice, bidsCount }) => (
                    <div className={styles.figure}>
                      <strong>{formats.money(currentPrice)}</strong>
                      <p className={layout.note}>{t("adminSales::bids", { number: bidsCount })}</p>
                    </div>
                  ),
                },
                {
                  header: t("admin::actions"),
                  align: "end",
                  bare: true,
                  cell: (sale) => <div className={styles.actions}>{buttons([sale])}</div>,
                },
              ]}
            />
          </>
        )}
      </PagedList>
      {dialog.element}
    </>
  );
}
