import { IconShieldCheck } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { ContactCard, contactName } from "@/features/staff/public/contact-card";
import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import { FilterTabs } from "@/ui/console/filter-tabs";
import { PagedList } from "@/ui/console/paged-list";
import { StatusBadge } from "@/ui/console/status-badges";
import { useUrlFilter } from "@/ui/console/use-url-filter";
import { DataTable } from "@/ui/data-table";
import { EmptyState } from "@/ui/empty-state";
import { VehicleFacts } from "@/ui/vehicle-facts";
import type { Actor } from "../actor";
import { recordDeposit, useDeposits } from "../api/deposits";
import { depositLook } from "../deposit-look";
import styles from "../desk.module.css";
import { LotLink } from "../lot-link";
import { TransferSlip } from "../transfer-slip";
import { useDoneNotice } from "../use-done-notice";

const STEPS: Record<Schemas["DepositStep"], { label: MessageKey; text: MessageKey }> = {
  received: { label: "deskDeposits::received", text: "deskDeposits::receivedText" },
  returned: { label: "deskDeposits::returned", text: "deskDeposits::returnedText" },
  refund: { label: "deskDeposits::refund", text: "deskDeposits::refundText" },
};

type Task = Schemas["SellerDeposit"] & { step: Schemas["DepositStep"] };

/** Deposits, each with the step that it allows. */
export function DepositList({ actor, toDoCount }: { actor: Actor; toDoCount?: number }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [filter, setFilter] = useUrlFilter("statut", ["todo", "all"]);
  const list = useDeposits(actor, filter === "todo");
  const [task, setTask] = useState<Task>();
  const { doneNotice, showDone } = useDoneNotice();

  return (
    <>
      <FilterTabs
        label={t("desk::filter")}
        value={filter}
        onChange={setFilter}
        options={[
          { value: "todo", label: t("deskDeposits::toDo"), count: toDoCount },
          { value: "all", label: t("desk::all") },
        ]}
      />
      {doneNotice}
      <PagedList
        list={list}
        empty={
          <EmptyState
            icon={IconShieldCheck}
            title={t(filter === "todo" ? "deskDeposits::none" : "desk::nothingHere")}
            text={t("desk::live")}
          />
        }
      >
        {(deposits) => (
          <DataTable
            label={t("sellerNav::deposits")}
            rows={deposits}
            rowKey={({ deposit }) => deposit.id}
            columns={[
              {
                header: t("desk::lot"),
                bare: true,
                cell: ({ deposit, productName, vehicle, sellerName }) => (
                  <>
                    <LotLink productId={deposit.productId} name={productName} actor={actor} />
                    <VehicleFacts vehicle={vehicle} />
                    <p className={layout.note}>
                      {actor === "admin" && `${sellerName} · `}
                      {formats.day(deposit.date)}
                    </p>
                  </>
                ),
              },
              {
                header: t("deskSales::bidder"),
                bare: true,
                cell: ({ bidder }) => <ContactCard contact={bidder} brief />,
              },
              {
                header: t("statement::amount"),
                cell: ({ deposit }) => (
                  <>
                    <strong>{formats.money(deposit.amount)}</strong>
                    <p>{t(deposit.method === "card" ? "deskDeposits::card" : "deskDeposits::transfer")}</p>
                    {deposit.method === "transfer" && <p className={styles.unbroken}>{deposit.reference}</p>}
                  </>
                ),
              },
              {
                header: t("desk::status"),
                cell: ({ deposit }) => (
                  <>
                    <StatusBadge {...depositLook(deposit)} />
                    {deposit.credited > 0 && deposit.refunded > 0 && (
                      <p className={layout.note}>
                        {t("deskDeposits::excessRefunded", { amount: formats.money(deposit.refunded) })}
                      </p>
                    )}
                  </>
                ),
              },
              {
                header: t("console::actions"),
                align: "end",
                bare: true,
                cell: ({ step, ...row }) =>
                  step && (
                    <Button
                      variant="light"
                      size="small"
                      className={styles.unbroken}
                      onClick={() => setTask({ ...row, step })}
                    >
                      {t(STEPS[step].label)}
                    </Button>
                  ),
              },
            ]}
          />
        )}
      </PagedList>
      {task && (
        <ConfirmDialog
          title={t(STEPS[task.step].label)}
          confirm={t(STEPS[task.step].label)}
          action={() =>
            recordDeposit(actor, task.deposit, task.step).then(() => showDone(task.deposit.reference))
          }
          onClose={() => setTask(undefined)}
        >
          <div className={styles.quote}>
            <strong>{task.productName}</strong>
            <VehicleFacts vehicle={task.vehicle} />
            <p>{contactName(task.bidder)}</p>
          </div>
          <p>{t(STEPS[task.step].text)}</p>
          {actor === "admin" && (
            <Callout tone="info">{t("deskSales::inSellersPlace", { seller: task.sellerName })}</Callout>
          )}
          <TransferSlip
            amount={task.step === "received" ? task.deposit.amount : task.deposit.refundable}
            reference={task.deposit.reference}
          />
        </ConfirmDialog>
      )}
    </>
  );
}
