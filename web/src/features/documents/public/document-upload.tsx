import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useId } from "react";
import { useTranslation } from "react-i18next";
import { useUser } from "@/features/account/api/use-user";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { Badge } from "@/ui/badge";
import { FormFailure } from "@/ui/form/form-failure";
import { uploadDocument } from "../api/upload-document";
import { useDocuments } from "../api/use-documents";
import { DOCUMENT_STATUSES, DOCUMENT_TYPES } from "../document-types";
import { UploadButton } from "../upload-button";
import styles from "./document-upload.module.css";

interface Props {
  typeId: number;
  onUploaded?(): void;
}

/** One row for one type of document, small enough for a dialog. It needs only a login. */
export function DocumentUpload(props: Props) {
  const user = useUser();
  return user && <Row clientId={user.user_id} {...props} />;
}

function Row({ clientId, typeId, onUploaded }: Props & { clientId: number }) {
  const { t } = useTranslation();
  const titleId = useId();
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const document = useDocuments(clientId).data?.find((stored) => stored.typeId === typeId);
  const upload = useMutation({
    mutationFn: (file: File) => uploadDocument(clientId, typeId, file),
    async onSuccess() {
      await refresh(queryClient, keys.documents());
      onUploaded?.();
    },
  });
  const type = DOCUMENT_TYPES.find(({ id }) => id === typeId);
  if (!type) return null;
  const status = document && DOCUMENT_STATUSES[document.status];

  return (
    <fieldset className={styles.upload} aria-labelledby={titleId}>
      <div className={styles.row}>
        <div className={styles.about}>
          <strong id={titleId}>{t(type.title)}</strong>{" "}
          <span role="status">{status && <Badge tone={status.tone}>{t(status.label)}</Badge>}</span>
          <p>{document ? (document.refusalReason ?? document.fileName) : t(type.hint)}</p>
        </div>
        <UploadButton
          document={document}
          titleId={titleId}
          busy={upload.isPending}
          onChoose={upload.mutate}
        />
      </div>
      <FormFailure failure={upload.error} />
    </fieldset>
  );
}
