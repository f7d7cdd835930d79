import { IconCreditCard } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { FilterTabs } from "@/ui/console/filter-tabs";
import type { Filter } from "@/ui/console/table/table-toolbar";
import { useUrlFilter } from "@/ui/console/use-url-filter";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { useCardAttempts, useCardOperations, useCardReviewCounts } from "../api/cards";
import type { CardAttempt, CardOperation } from "../models";
import { type PageDialog, useDialog } from "../use-dialog";
import { AttemptDialog } from "./attempt-dialog";
import { type CardLine, CardTable } from "./card-table";
import {
  ATTEMPT_STATUSES,
  FURTHER_SUCCESS,
  hasFurtherSuccess,
  isStillOwed,
  OPERATION_STATUSES,
} from "./card-words";
import { OperationDialog } from "./operation-dialog";

export function CardPaymentsPage() {
  const { t } = useTranslation();
  const [list, setList] = useUrlFilter("liste", ["attempts", "operations"]);
  const [scope] = useUrlFilter("etat", ["review", "all"]);
  const counts = useCardReviewCounts().data;
  const dialog = useDialog();
  const List = list === "attempts" ? Attempts : Operations;
  const toReview = scope === "review";

  return (
    <>
      <PageHead title={t("adminNav::payments")} intro={t("adminCards::intro")} />
      <FilterTabs
        label={t("adminSellers::kind")}
        options={[
          { value: "attempts", label: t("adminCards::attempts"), count: counts?.attempts },
          { value: "operations", label: t("adminCards::operations"), count: counts?.operations },
        ]}
        value={list}
        onChange={setList}
      />
      <List
        tabs={{
          param: "etat",
          label: t("admin::status"),
          options: [
            { value: "review", label: t("adminCards::review") },
            { value: "all", label: t("admin::all") },
          ],
        }}
        toReview={toReview}
        dialog={dialog}
        empty={
          <EmptyState icon={IconCreditCard} title={t(toReview ? "adminCards::empty" : "admin::noMatch")} />
        }
      />
      {dialog.element}
    </>
  );
}

interface ListProps {
  toReview: boolean;
  dialog: PageDialog;
  tabs: Filter;
  empty: ReactNode;
}

function Attempts({ toReview, dialog, ...table }: ListProps) {
  const { t } = useTranslation();
  const list = useCardAttempts(toReview);
  const lineOf = (attempt: CardAttempt): CardLine => ({
    ...attempt,
    key: attempt.reference,
    kind: attempt.purpose,
    look: ATTEMPT_STATUSES[hasFurtherSuccess(attempt) ? "review" : attempt.status],
    note: hasFurtherSuccess(attempt) ? FURTHER_SUCCESS : attempt.note,
    settle:
      attempt.status === "accepted" && !hasFurtherSuccess(attempt)
        ? undefined
        : () => dialog.open(<AttemptDialog attempt={attempt} onClose={dialog.close} />),
  });
  return (
    <CardTable
      {...table}
      label={t("adminCards::attempts")}
      list={{ ...list, rows: list.rows?.map(lineOf) }}
    />
  );
}

function Operations({ toReview, dialog, ...table }: ListProps) {
  const { t } = useTranslation();
  const list = useCardOperations(toReview);
  const lineOf = (operation: CardOperation): CardLine => ({
    ...operation,
    key: operation.id,
    look: isStillOwed(operation)
      ? { tone: "warning", label: "adminCards::stillOwed" }
      : OPERATION_STATUSES[operation.status],
    settle:
      isStillOwed(operation) || ["review", "due"].includes(operation.status)
        ? () => dialog.open(<OperationDialog operation={operation} onClose={dialog.close} />)
        : undefined,
  });
  return (
    <CardTable
      {...table}
      label={t("adminCards::operations")}
      list={{ ...list, rows: list.rows?.map(lineOf) }}
    />
  );
}
