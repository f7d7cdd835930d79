import { useState } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "@/lib/paths";
import { Button, ButtonLink } from "@/ui/button";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import { DownloadButton } from "@/ui/console/download-button";
import { Dialog } from "@/ui/dialog";
import { Pending } from "@/ui/pending";
import { requestKeyFile, requestRecord, requestReserveNote, useHasHiddenReserve } from "../api/signed-files";

interface OfLot {
  productId: number;
}

export function KeyFileButton() {
  const { t } = useTranslation();
  return (
    <DownloadButton fileName="key.txt" request={requestKeyFile}>
      {t("signedFiles::keys")}
    </DownloadButton>
  );
}

/** Opens the check in another tab, which keeps a list's selection. */
export function VerifyLink({ productId }: OfLot) {
  const { t } = useTranslation();
  return (
    <ButtonLink variant="light" size="small" to={`${paths.product(productId)}#verifier`} target="_blank">
      {t("signedFiles::verify")}
    </ButtonLink>
  );
}

/** Offers a seller's staff the files with which anyone can check a sale that is over. */
export function SignedFilesButton({ productId }: OfLot) {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="light" size="small" onClick={() => setOpen(true)}>
        {t("signedFiles::title")}
      </Button>
      {open && (
        <Dialog title={t("signedFiles::title")} onClose={() => setOpen(false)}>
          <p>{t("signedFiles::intro")}</p>
          <div className={layout.row}>
            <DownloadButton fileName={`record-${productId}.txt`} request={() => requestRecord(productId)}>
              {t("signedFiles::record")}
            </DownloadButton>
            <KeyFileButton />
            <VerifyLink productId={productId} />
          </div>
          <ReserveNote productId={productId} />
        </Dialog>
      )}
    </>
  );
}

function ReserveNote({ productId }: OfLot) {
  const { t } = useTranslation();
  const isHidden = useHasHiddenReserve(productId);
  if (isHidden.data === undefined) return <Pending query={isHidden} height="2rem" />;
  if (!isHidden.data) return null;
  return (
    <>
      <Callout tone="warning" title={t("signedFiles::reserveTitle")}>
        {t("signedFiles::reserveText")}
      </Callout>
      <div className={layout.row}>
        <DownloadButton fileName={`reserve-${productId}.txt`} request={() => requestReserveNote(productId)}>
          {t("signedFiles::reserve")}
        </DownloadButton>
      </div>
    </>
  );
}
