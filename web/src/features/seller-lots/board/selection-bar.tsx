import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { sellerPaths } from "@/lib/console-paths";
import { Button, ButtonLink } from "@/ui/button";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { discardLots, publishLots } from "../api/board";
import type { NamedLot } from "../api/models";
import shared from "../seller-lots.module.css";
import type { Batch } from "./batch-report";

interface Props {
  lots: NamedLot[];
  onClear(): void;
  onDone(batch: Batch): void;
}

export function SelectionBar({ lots, onClear, onDone }: Props) {
  const { t } = useTranslation();
  const { isModerated } = useSellerOverview().seller;
  const [asked, setAsked] = useState<"publish" | "discard">();
  const drafts = lots.filter(({ stage }) => stage === "draft");
  const unpublished = lots.filter(({ stage }) => stage === "draft" || stage === "review");
  const verb = t(isModerated ? "lotBoard::submit" : "lotBoard::publish");
  const close = () => setAsked(undefined);
  const run = (kind: Batch["kind"], act: typeof publishLots, lots: NamedLot[]) => async () =>
    onDone({ kind, lots, result: await act(lots) });
  const withoutPhoto = drafts.filter(({ imagesCount }) => imagesCount === 0).length;

  return (
    <section className={shared.bar} aria-label={t("lotBoard::selection")}>
      <strong role="status">{t("lotBoard::selected", { total: lots.length })}</strong>
      <div className={shared.actions}>
        <Button variant="light" size="small" onClick={onClear}>
          {t("action::cancel")}
        </Button>
        {unpublished.length > 0 && (
          <Button variant="light" size="small" onClick={() => setAsked("discard")}>
            {t("action::delete")}
          </Button>
        )}
        <ButtonLink variant="light" size="small" to={sellerPaths.saleDays} state={{ lots }}>
          {t("saleDay::plan")}
        </ButtonLink>
        {drafts.length > 0 && (
          <Button size="small" onClick={() => setAsked("publish")}>
            {verb}
          </Button>
        )}
      </div>
      {asked === "publish" && (
        <ConfirmDialog
          title={verb}
          confirm={verb}
          action={run(isModerated ? "submitted" : "published", publishLots, drafts)}
          onClose={close}
        >
          <strong>{t("lotBoard::draftsChosen", { total: drafts.length })}</strong>
          {withoutPhoto > 0 && <p>{t("lotBoard::withoutPhoto", { total: withoutPhoto })}</p>}
          <p>{t(isModerated ? "lotBoard::submitText" : "lotBoard::publishText")}</p>
        </ConfirmDialog>
      )}
      {asked === "discard" && (
        <ConfirmDialog
          title={t("lotBoard::discardTitle", { total: unpublished.length })}
          confirm={t("action::delete")}
          action={run("discarded", discardLots, unpublished)}
          onClose={close}
        >
          <p>{t("lotBoard::discardText")}</p>
        </ConfirmDialog>
      )}
    </section>
  );
}
