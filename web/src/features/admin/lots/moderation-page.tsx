import { IconChecks } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useLotColumns, useLotName } from "@/features/seller-lots/public/lot-columns";
import { RecentActions } from "@/features/seller-lots/public/recent-actions";
import { useLotActions } from "@/features/seller-lots/public/use-lot-actions";
import { Callout } from "@/ui/callout";
import { StatusBadge } from "@/ui/console/status-badges";
import type { Column } from "@/ui/console/table/column";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { previewTeamAction } from "../api/lots";
import type { BoardRow } from "../models";
import { SmallButton } from "../small-button";
import { useDialog } from "../use-dialog";
import { ReviewDialog } from "./review-dialog";
import { VERDICTS } from "./team-actions";
import { TeamTable, useTeamTable } from "./team-table";
import { useSeenRevisions } from "./use-seen-revisions";

const SUBJECTS = {
  publication: { label: "adminReview::publication", tone: "info" },
  change: { label: "adminReview::change", tone: "neutral" },
  correction: { label: "adminReview::correction", tone: "warning" },
} as const;

export function ModerationPage() {
  const { t } = useTranslation();
  const title = t("adminNav::moderation");
  const table = useTeamTable([{ value: "review", label: title, filter: { stage: "review" } }]);
  const seen = useSeenRevisions(table.query.data?.value);
  const dialog = useDialog();
  const nameOf = useLotName();
  const [verdict, setVerdict] = useState<{ row: BoardRow; isApproved: boolean }>();
  const actions = useLotActions({
    owner: "admin",
    actions: VERDICTS,
    async preview(action, chosen) {
      const lots = { ...chosen.lots, revisions: seen.of(chosen) };
      const preview = await previewTeamAction({ action, lots, sellerId: table.sellerId });
      seen.forgetRefused(preview.forecast);
      return preview;
    },
  });

  function reviewButton(row: BoardRow) {
    const onDone = (isApproved: boolean) => setVerdict({ row, isApproved });
    return (
      <SmallButton
        onClick={() => dialog.open(<ReviewDialog row={row} onDone={onDone} onClose={dialog.close} />)}
      >
        {t("adminReview::open")}
      </SmallButton>
    );
  }

  const { name, year, mileage, seller, end, price } = useLotColumns();
  const subject: Column<BoardRow> = {
    id: "subject",
    header: t("adminReview::subject"),
    width: 8.5,
    cell: ({ progress: { awaitingReview } }) =>
      awaitingReview && <StatusBadge {...SUBJECTS[awaitingReview]} />,
  };
  const photos: Column<BoardRow> = {
    id: "photos",
    header: t("sellerNav::photos"),
    kind: "number",
    width: 4,
    shown: "wide",
    sortable: false,
    value: ({ imagesCount }) => imagesCount,
  };
  const review: Column<BoardRow> = {
    id: "review",
    header: t("admin::actions"),
    kind: "actions",
    width: 6.5,
    cell: reviewButton,
  };

  return (
    <>
      <PageHead title={title} intro={t("adminModeration::intro")}>
        <RecentActions owner="admin" />
      </PageHead>
      {verdict && (
        <Callout tone="good" role="status">
          {t(verdict.isApproved ? "lotAction::approved" : "lotAction::sentBack", {
            name: nameOf(verdict.row),
          })}
        </Callout>
      )}
      <TeamTable
        label={title}
        table={table}
        columns={[name, year, mileage, seller, subject, photos, end, price, review]}
        empty={<EmptyState icon={IconChecks} title={t("adminModeration::empty")} />}
        buttons={reviewButton}
        actions={actions.buttons}
      />
      {actions.dialog}
      {dialog.element}
    </>
  );
}
