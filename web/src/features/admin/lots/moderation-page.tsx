import { IconChecks } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import { Failure } from "@/ui/console/failure";
import { PagedList } from "@/ui/console/paged-list";
import { ReasonDialog } from "@/ui/console/reason-dialog";
import { StatusBadge } from "@/ui/console/status-badges";
import { DataTable, type TableColumn } from "@/ui/data-table";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import styles from "../admin.module.css";
import { fetchModerationQueue, moderate, useLots } from "../api/lots";
import type { BoardRow } from "../models";
import { SmallButton } from "../small-button";
import { useDialog } from "../use-dialog";
import { LotCell } from "./lot-cell";
import { ReviewDialog } from "./review-dialog";
import { useLotSelection } from "./use-lot-selection";
import { useSeenRevisions } from "./use-seen-revisions";
import { type Verdict, VerdictReport } from "./verdict-report";

const SUBJECTS = {
  publication: { label: "adminReview::publication", tone: "info" },
  change: { label: "adminReview::change", tone: "neutral" },
  correction: { label: "adminReview::correction", tone: "warning" },
} as const;

export function ModerationPage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const list = useLots({ stage: "review" });
  const selection = useLotSelection((row: BoardRow) => row.card);
  const dialog = useDialog();
  const seen = useSeenRevisions(list.data?.value);
  const [verdict, setVerdict] = useState<Verdict>();
  // The queue as it is now, so that a lot submitted later is not approved unseen.
  const selectQueue = useMutation({ mutationFn: fetchModerationQueue, onSuccess: selection.setLots });

  function report(given: Verdict) {
    setVerdict(given);
    selection.choose(given.lots, false);
    seen.forget(given.done);
  }

  function judge(lots: BoardRow[], approve: boolean) {
    async function action(reason?: string) {
      report({ approve, lots, ...(await moderate(lots.map(seen.of), { approve, reason })) });
    }
    const areAllNew = lots.every(({ progress }) => progress.awaitingReview === "publication");
    const subject = (
      <strong>
        {lots.length === 1 ? lots[0]?.card.productName : t("admin::lotCount", { number: lots.length })}
      </strong>
    );
    dialog.open(
      approve ? (
        <ConfirmDialog
          title={t("adminModeration::approveTitle")}
          confirm={t("adminModeration::approve")}
          action={action}
          onClose={dialog.close}
        >
          {subject}
          <p>{t("adminModeration::approveText")}</p>
        </ConfirmDialog>
      ) : (
        <ReasonDialog
          title={t("adminModeration::refuseTitle")}
          confirm={t("admin::refuse")}
          hint={t(areAllNew ? "adminModeration::refuseText" : "adminReview::reasonHint")}
          action={action}
          onClose={dialog.close}
        >
          {subject}
        </ReasonDialog>
      ),
    );
  }

  const columns: TableColumn<BoardRow>[] = [
    { header: t("admin::lot"), bare: true, cell: (row) => <LotCell row={row} /> },
    {
      header: t("adminReview::subject"),
      cell: ({ progress: { awaitingReview } }) =>
        awaitingReview && <StatusBadge {...SUBJECTS[awaitingReview]} />,
    },
    {
      header: t("admin::price"),
      cell: ({ card, imagesCount }) => (
        <>
          <strong className={styles.figure}>{formats.money(card.saleState.currentPrice)}</strong>
          <p className={layout.note}>{t("adminModeration::photos", { number: imagesCount })}</p>
        </>
      ),
    },
    {
      header: t("admin::dates"),
      cell: ({ card: { saleState } }) => (
        <div className={styles.figure}>
          <p>{formats.shortDateTime(saleState.startDate)}</p>
          <p>→ {formats.shortDateTime(saleState.endDate)}</p>
        </div>
      ),
    },
    {
      header: t("admin::actions"),
      align: "end",
      bare: true,
      cell: (row) => (
        <div className={styles.actions}>
          <SmallButton
            variant="dark"
            onClick={() => dialog.open(<ReviewDialog row={row} onDone={report} onClose={dialog.close} />)}
          >
            {t("adminReview::open")}
          </SmallButton>
        </div>
      ),
    },
  ];

  return (
    <>
      <PageHead title={t("adminNav::moderation")} intro={t("adminModeration::intro")} />
      {verdict && <VerdictReport verdict={verdict} />}
      <PagedList list={list} empty={<EmptyState icon={IconChecks} title={t("adminModeration::empty")} />}>
        {(rows) => (
          <>
            <div className={layout.row}>
              <SmallButton busy={selectQueue.isPending} onClick={() => selectQueue.mutate()}>
                {t("adminModeration::selectAll", { number: list.data?.total })}
              </SmallButton>
              {selection.lots.length > 0 && (
                <>
                  <SmallButton variant="electric" onClick={() => judge(selection.lots, true)}>
                    {t("adminModeration::approveChosen", { number: selection.lots.length })}
                  </SmallButton>
                  <SmallButton onClick={() => judge(selection.lots, false)}>
                    {t("adminModeration::refuseChosen")}
                  </SmallButton>
                  <SmallButton onClick={() => selection.setLots([])}>
                    {t("adminModeration::unselect")}
                  </SmallButton>
                </>
              )}
            </div>
            <Failure error={selectQueue.error} />
            <DataTable
              label={t("adminHome::lots")}
              rows={rows}
              rowKey={({ card }) => card.productId}
              columns={[selection.column(rows), ...columns]}
            />
          </>
        )}
      </PagedList>
      {dialog.element}
    </>
  );
}
