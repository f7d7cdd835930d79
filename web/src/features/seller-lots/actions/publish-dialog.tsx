import { useTranslation } from "react-i18next";
import { Callout } from "@/ui/callout";
import type { LotAction } from "../api/lot-actions";
import type { BoardRow } from "../api/models";
import { ActionDialog, type ActionFrame } from "../public/action-dialog";

export function PublishDialog({ frame, rows }: { frame: ActionFrame<LotAction>; rows: BoardRow[] }) {
  const { t } = useTranslation();
  const total = rows.filter(
    ({ progress, imagesCount }) => progress.stage === "draft" && imagesCount === 0,
  ).length;
  return (
    <ActionDialog frame={frame} action={() => ({ publish: {} })}>
      {total > 0 && <Callout tone="warning">{t("lotBoard::withoutPhoto", { total })}</Callout>}
    </ActionDialog>
  );
}
