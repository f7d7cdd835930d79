import { IconFileText, IconFileUpload, IconTrash } from "@tabler/icons-react";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type DragEvent, useId, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCurrentClient } from "@/features/account/public/current-account";
import type { ClientDocument } from "@/lib/api/models";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useFormats } from "@/lib/i18n/use-formats";
import { saveFile } from "@/lib/save-file";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Dialog } from "@/ui/dialog";
import formStyles from "@/ui/form/form.module.css";
import { FormFailure } from "@/ui/form/form-failure";
import { deleteDocument } from "./api/delete-document";
import { fetchDocument } from "./api/fetch-document";
import { uploadDocument } from "./api/upload-document";
import { DOCUMENT_STATUSES } from "./document-types";
import styles from "./documents.module.css";
import { UploadButton } from "./upload-button";

interface Props {
  typeId: number;
  title: string;
  hint: string;
  document: ClientDocument | undefined;
}

/** The place of one type of document. A file may be chosen, or dropped on it. */
export function DocumentCard({ typeId, title, hint, document }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const titleId = useId();
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const clientId = useCurrentClient().id;
  const sendButton = useRef<HTMLButtonElement>(null);
  const [confirming, setConfirming] = useState(false);

  // One for the three actions, so that the failure on show is always the last one's.
  const action = useMutation({
    mutationFn: (task: () => Promise<unknown>) => task(),
    onSuccess: () => refresh(queryClient, keys.documents()),
  });

  function upload(file: File | undefined) {
    if (file && !action.isPending) action.mutate(() => uploadDocument(clientId, typeId, file));
  }

  function drop(event: DragEvent) {
    event.preventDefault();
    upload(event.dataTransfer.files[0]);
  }

  function download(stored: ClientDocument) {
    action.mutate(() => fetchDocument(stored).then(({ name, content }) => saveFile(name, content)));
  }

  function remove() {
    setConfirming(false);
    // The button that had the focus goes with the document.
    action.mutate(() => deleteDocument(clientId, typeId), { onSuccess: () => sendButton.current?.focus() });
  }

  const Icon = document ? IconFileText : IconFileUpload;
  const status = document && DOCUMENT_STATUSES[document.status];
  return (
    <section
      className={styles.card}
      aria-labelledby={titleId}
      onDragOver={(event) => event.preventDefault()}
      onDrop={drop}
    >
      <span className={styles.icon}>
        <Icon size={24} stroke={1.6} aria-hidden />
      </span>
      <div className={styles.about}>
        <div className={styles.title}>
          <h2 id={titleId}>{title}</h2>
          <span role="status">{status && <Badge tone={status.tone}>{t(status.label)}</Badge>}</span>
        </div>
        {document ? (
          <p>
            <button type="button" className={styles.file} onClick={() => download(document)}>
              {document.fileName}
            </button>
            <time dateTime={document.uploadDate}>{formats.day(document.uploadDate)}</time>
          </p>
        ) : (
          <p>{hint}</p>
        )}
      </div>
      <div className={styles.actions}>
        <UploadButton
          ref={sendButton}
          document={document}
          titleId={titleId}
          busy={action.isPending}
          onChoose={upload}
        />
        {document && (
          <Button
            variant="light"
            size="small"
            aria-label={t("action::delete")}
            aria-describedby={titleId}
            onClick={() => setConfirming(true)}
          >
            <IconTrash size={18} stroke={1.6} aria-hidden />
          </Button>
        )}
      </div>
      <div className={styles.notes}>
        {document?.refusalReason && (
          <Callout tone="bad" title={t("documents::reason")}>
            {document.refusalReason}
          </Callout>
        )}
        <FormFailure failure={action.error} />
      </div>
      {confirming && document && (
        <Dialog title={t("documents::deleteTitle")} onClose={() => setConfirming(false)}>
          <p>{t("documents::deleteText", { name: document.fileName })}</p>
          <div className={formStyles.steering}>
            <Button variant="light" onClick={() => setConfirming(false)}>
              {t("action::cancel")}
            </Button>
            <Button variant="dark" onClick={remove}>
              {t("action::delete")}
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
