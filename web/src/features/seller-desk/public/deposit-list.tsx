import { IconShieldCheck } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { ContactCard, contactName } from "@/features/staff/public/contact-card";
import { contactColumns } from "@/features/staff/public/contact-columns";
import type { Schemas } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import layout from "@/ui/console/console.module.css";
import { StatusBadge } from "@/ui/console/status-badges";
import type { Column } from "@/ui/console/table/column";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { useLotColumn } from "@/ui/console/table/lot-column";
import { statusFilterColumn } from "@/ui/console/table/status-column";
import { useUrlFilter } from "@/ui/console/use-url-filter";
import { EmptyState } from "@/ui/empty-state";
import type { Actor } from "../actor";
import { recordDeposit, useDeposits } from "../api/deposits";
import { DepositDialog } from "../deposit-dialog";
import { depositLook } from "../deposit-look";
import { amountOfStep, STEPS } from "../deposit-steps";
import { LotLink } from "../lot-link";
import { TransferSlip } from "../transfer-slip";
import { useDoneNotice } from "../use-done-notice";

type Row = Schemas["SellerDeposit"];

/** Deposits, each with the step that it allows. */
export function DepositList({ actor, toDoCount }: { actor: Actor; toDoCount?: number }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [filter] = useUrlFilter("statut", ["todo", "all"]);
  const list = useDeposits(actor, filter === "todo");
  const { lotColumn, dayColumn, lotText } = useLotColumn<Row>((row) => row);
  const [task, setTask] = useState<{ row: Row; step: Schemas["DepositStep"] }>();
  const { doneNotice, showDone } = useDoneNotice();

  const methodOf = ({ deposit }: Row) =>
    t(deposit.method === "card" ? "deskDeposits::card" : "deskDeposits::transfer");

  function stepButton(row: Row) {
    const { step } = row;
    return (
      step && (
        <Button variant="light" size="small" onClick={() => setTask({ row, step })}>
          {t(STEPS[step].label)}
        </Button>
      )
    );
  }

  const seller: Column<Row> = {
    id: "vendeur",
    header: t("admin::seller"),
    shown: "never",
    value: ({ sellerName }) => sellerName,
    facet: ({ sellerName }) => sellerName,
  };
  const columns: Column<Row>[] = [
    lotColumn,
    dayColumn,
    ...(actor === "admin" ? [seller] : []),
    ...contactColumns<Row>(t, t("deskSales::bidder"), ({ bidder }) => bidder),
    {
      id: "date",
      header: t("statement::date"),
      kind: "date",
      shown: "never",
      value: (row) => row.deposit.date,
    },
    {
      id: "moyen",
      header: t("listColumns::method"),
      shown: "never",
      value: methodOf,
      facet: ({ deposit }) => deposit.method,
    },
    {
      id: "reference",
      header: t("statement::reference"),
      width: 12.5,
      shown: "wide",
      value: ({ deposit }) => deposit.reference,
      cell: (row) => (row.deposit.method === "card" ? methodOf(row) : row.deposit.reference),
    },
    statusFilterColumn(t, ({ deposit }) => depositLook(deposit)),
    {
      id: "montant",
      header: t("statement::amount"),
      kind: "money",
      width: 5.5,
      prominent: true,
      summed: true,
      value: ({ deposit }) => deposit.amount,
    },
    {
      id: "actions",
      header: t("console::actions"),
      kind: "actions",
      width: 9,
      shown: "wide",
      cell: stepButton,
    },
  ];

  return (
    <>
      <LoadedTable<Row>
        label={t("sellerNav::deposits")}
        list={list}
        tabs={{
          param: "statut",
          label: t("desk::filter"),
          options: [
            { value: "todo", label: t("deskDeposits::toDo"), count: toDoCount },
            { value: "all", label: t("desk::all") },
          ],
        }}
        notice={doneNotice}
        columns={columns}
        rowKey={({ deposit }) => deposit.id}
        rowName={(row) => `${contactName(row.bidder)} · ${lotText(row)}`}
        empty={
          <EmptyState
            icon={IconShieldCheck}
            title={t(filter === "todo" ? "deskDeposits::none" : "desk::nothingHere")}
            text={t("desk::live")}
          />
        }
        actions={(["received", "returned", "refund"] as const).map((step) => ({
          label: t(STEPS[step].label),
          text: t(STEPS[step].text),
          appliesTo: (row) => row.step === step,
          amountOf: ({ deposit }) => amountOfStep(deposit, step),
          run: ({ deposit }) => recordDeposit(actor, deposit, step),
        }))}
        details={(row) => (
          <>
            <div className={layout.spread}>
              <StatusBadge {...depositLook(row.deposit)} />
              <LotLink productId={row.deposit.productId} saleDay={row.saleDay} actor={actor} />
            </div>
            <p className={layout.note}>
              {[actor === "admin" && row.sellerName, methodOf(row), formats.day(row.deposit.date)]
                .filter(Boolean)
                .join(" · ")}
            </p>
            <ContactCard contact={row.bidder} />
            <TransferSlip amount={row.deposit.amount} reference={row.deposit.reference} />
            {row.deposit.credited > 0 && row.deposit.refunded > 0 && (
              <p>{t("deskDeposits::excessRefunded", { amount: formats.money(row.deposit.refunded) })}</p>
            )}
            {row.step && <div className={layout.row}>{stepButton(row)}</div>}
          </>
        )}
      />
      {task && (
        <DepositDialog
          {...task}
          actor={actor}
          subject={lotText(task.row)}
          onDone={() => showDone(task.row.deposit.reference)}
          onClose={() => setTask(undefined)}
        />
      )}
    </>
  );
}
