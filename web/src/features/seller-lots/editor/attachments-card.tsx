import { IconTrash } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Attachment } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Card } from "@/ui/card";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { removeAttachment } from "../api/media";
import type { EditableLot } from "../api/models";
import { IconButton } from "../icon-button";
import shared from "../seller-lots.module.css";
import { DropZone } from "../uploads/drop-zone";
import { ATTACHMENT } from "../uploads/file-problems";
import { UploadReport } from "../uploads/upload-report";
import type { LotFiles } from "./use-lot-files";

export function AttachmentsCard({ lot, files }: { lot: EditableLot | undefined; files: LotFiles }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [removing, setRemoving] = useState<Attachment>();
  const line = (key: string, { name, size }: { name: string; size: number }, remove: () => void) => (
    <div key={key} className={shared.line}>
      <p>
        {name} <span className={shared.note}>{formats.fileSize(size)}</span>
      </p>
      <IconButton icon={IconTrash} label={t("lotFile::remove", { name })} onClick={remove} />
    </div>
  );

  return (
    <Card title={t("lotSection::attachments")}>
      {lot?.attachments.map((saved) => line(`saved-${saved.id}`, saved, () => setRemoving(saved)))}
      {files.held.map(({ id, file }) => line(`held-${id}`, file, () => files.queue.remove(id)))}
      <UploadReport {...files} />
      <DropZone
        label={t("lotFile::chooseAttachments")}
        hint={t("lotFile::attachmentHint")}
        accept={ATTACHMENT.types}
        takes="many"
        onFiles={files.add}
      />
      {lot && removing && (
        <ConfirmDialog
          title={t("lotFile::removeTitle")}
          confirm={t("action::delete")}
          action={() => removeAttachment(lot.productId, removing.id)}
          onClose={() => setRemoving(undefined)}
        >
          <p>{removing.name}</p>
        </ConfirmDialog>
      )}
    </Card>
  );
}
