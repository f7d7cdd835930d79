import { IconGavel } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { chosenRows } from "@/features/seller-lots/public/chosen-lots";
import { useLotColumns } from "@/features/seller-lots/public/lot-columns";
import type { LotTab } from "@/features/seller-lots/public/lot-table";
import { RecentActions } from "@/features/seller-lots/public/recent-actions";
import { useLotActions } from "@/features/seller-lots/public/use-lot-actions";
import { VerifyLink } from "@/features/staff/public/signed-files";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import { STAGES } from "@/ui/console/status-badges";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { useIsAdministrator } from "../access";
import { previewTeamAction } from "../api/lots";
import type { BoardRow, Stage } from "../models";
import { SmallButton } from "../small-button";
import { useDialog } from "../use-dialog";
import { BiddersDialog } from "./bidders-dialog";
import { ExtendDialog, type Extension } from "./extend-dialog";
import { ADMINISTRATOR_ACTIONS, MODERATOR_ACTIONS } from "./team-actions";
import { TeamTable, useTeamTable } from "./team-table";

export function SalesPage() {
  const { t } = useTranslation();
  const isAdministrator = useIsAdministrator();
  const dialog = useDialog();
  const [extension, setExtension] = useState<Extension>();
  const tabOf = (stage: Stage): LotTab => ({
    value: stage,
    label: t(STAGES[stage].label),
    filter: { stage },
  });
  // No tab has a count, since the server's leave out the finished lots under some tabs and not under others.
  const table = useTeamTable([
    ...(["live", "running", "coming", "finished", "draft"] as const).map(tabOf),
    { value: "flagship", label: t("adminSales::flagship"), filter: { stage: "live", isFlagship: true } },
    { value: "all", label: t("admin::all"), filter: {} },
  ]);
  const { name, year, mileage, seller, town, state, end, bids, price } = useLotColumns();
  const actions = useLotActions({
    owner: "admin",
    actions: isAdministrator ? ADMINISTRATOR_ACTIONS : MODERATOR_ACTIONS,
    preview: (action, { lots }) => previewTeamAction({ action, lots, sellerId: table.sellerId }),
  });

  function buttons(row: BoardRow) {
    const { card, progress } = row;
    const lot = {
      productId: card.productId,
      name: card.productName,
      isFinished: progress.stage === "finished",
    };
    return (
      <>
        {isAdministrator && (progress.stage === "running" || lot.isFinished) && (
          <SmallButton onClick={() => dialog.open(<BiddersDialog lot={lot} onClose={dialog.close} />)}>
            {t("adminSales::bidders")}
          </SmallButton>
        )}
        {lot.isFinished && <VerifyLink productId={lot.productId} />}
        {actions.buttons(chosenRows([row]))}
      </>
    );
  }

  return (
    <>
      <PageHead title={t("adminNav::sales")}>
        <div className={layout.row}>
          <RecentActions owner="admin" />
          {isAdministrator && (
            <SmallButton
              onClick={() => dialog.open(<ExtendDialog onDone={setExtension} onClose={dialog.close} />)}
            >
              {t("adminSales::extendAll")}
            </SmallButton>
          )}
        </div>
      </PageHead>
      {extension && (
        <Callout
          tone={extension.skipped.length > 0 ? "warning" : "good"}
          role="status"
          title={t("adminSales::extended", { number: extension.extended.length })}
        >
          {extension.skipped.length > 0 && t("adminSales::skipped", { ids: extension.skipped.join(", ") })}
        </Callout>
      )}
      <TeamTable
        label={t("adminNav::sales")}
        table={table}
        columns={[name, year, mileage, seller, town, state, end, bids, price]}
        notice={table.filter.isFlagship && <p className={layout.note}>{t("lotAction::featureText")}</p>}
        empty={<EmptyState icon={IconGavel} title={t("lotBoard::empty")} />}
        buttons={buttons}
        actions={(chosen) => actions.buttons(chosen) ?? t("table::noAction")}
      />
      {actions.dialog}
      {dialog.element}
    </>
  );
}
