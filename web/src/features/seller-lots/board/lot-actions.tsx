import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import { useDuties } from "@/features/staff/public/duties";
import { SignedFilesButton } from "@/features/staff/public/signed-files";
import type { SaleState } from "@/lib/api/models";
import { sellerPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button, ButtonLink } from "@/ui/button";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { DownloadButton } from "@/ui/console/download-button";
import { ReasonDialog } from "@/ui/console/reason-dialog";
import { relistLot, requestMinutes, withdrawLot } from "../api/lot";
import type { BoardRow, Stage } from "../api/models";
import { awardsPath } from "../board-paths";

export const isOnline = (stage: Stage) => stage === "coming" || stage === "running";

export function WithdrawButton({ productId, name }: { productId: number; name: string }) {
  const { t } = useTranslation();
  const { may } = useDuties();
  const [open, setOpen] = useState(false);
  if (!may("editLots")) return null;
  return (
    <>
      <Button variant="light" size="small" onClick={() => setOpen(true)}>
        {t("lotBoard::withdraw")}
      </Button>
      {open && (
        <ReasonDialog
          title={name}
          confirm={t("lotBoard::withdrawConfirm")}
          hint={t("lotBoard::withdrawHint")}
          action={(reason) => withdrawLot(productId, reason)}
          onClose={() => setOpen(false)}
        >
          <p>{t("lotBoard::withdrawText")}</p>
        </ReasonDialog>
      )}
    </>
  );
}

interface Props {
  sale: SaleState;
  progress: BoardRow["progress"];
  name: string;
  canRelist: boolean;
}

export function FinishedActions({
  sale: { productId, outcome },
  progress: { relistedAs },
  name,
  canRelist,
}: Props) {
  const { t } = useTranslation();
  const { culture } = useFormats();
  const { may } = useDuties();
  const navigate = useNavigate();
  const [open, setOpen] = useState(false);
  const relist = async () => navigate(sellerPaths.lot((await relistLot(productId)).productId));

  return (
    <>
      {may("seeSales") && (outcome === "won" || outcome === "reserve_not_met") && (
        <ButtonLink variant="light" size="small" to={awardsPath(productId)}>
          {t("lotBoard::followUp")}
        </ButtonLink>
      )}
      {may("seeSales") && (
        <DownloadButton fileName={`${productId}.pdf`} request={() => requestMinutes(productId, culture)}>
          {t("lotBoard::minutes")}
        </DownloadButton>
      )}
      {may("seeSales") && <SignedFilesButton productId={productId} />}
      {relistedAs !== null && (
        <ButtonLink variant="light" size="small" to={sellerPaths.lot(relistedAs)}>
          {t("lotBoard::relisted")}
        </ButtonLink>
      )}
      {relistedAs === null && canRelist && may("editLots") && (
        <Button variant="light" size="small" onClick={() => setOpen(true)}>
          {t("lotBoard::relist")}
        </Button>
      )}
      {open && (
        <ConfirmDialog
          title={name}
          confirm={t("lotBoard::relist")}
          words={{ conflict: "lotBoard::relistRefused" }}
          action={relist}
          onClose={() => setOpen(false)}
        >
          <p>{t("lotBoard::relistText")}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
