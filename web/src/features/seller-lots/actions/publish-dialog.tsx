import { useTranslation } from "react-i18next";
import { Callout } from "@/ui/callout";
import type { LotAction } from "../api/lot-actions";
import { ActionDialog, type ActionFrame } from "../public/action-dialog";
import type { ChosenLots } from "../public/chosen-lots";

export function PublishDialog({ frame, chosen }: { frame: ActionFrame<LotAction>; chosen: ChosenLots }) {
  const { t } = useTranslation();
  const { knownRows, count } = chosen;
  const warning = knownRows.length < count ? "lotAction::someWithoutPhoto" : "lotBoard::withoutPhoto";
  const total = knownRows.filter(
    ({ progress, imagesCount }) => progress.stage === "draft" && imagesCount === 0,
  ).length;
  return (
    <ActionDialog frame={frame} action={() => ({ publish: {} })}>
      {total > 0 && <Callout tone="warning">{t(warning, { total })}</Callout>}
    </ActionDialog>
  );
}
