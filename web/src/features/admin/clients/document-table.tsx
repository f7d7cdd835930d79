import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { contactName } from "@/features/staff/public/contact-card";
import type { ClientDocument } from "@/lib/api/models";
import { classNames } from "@/lib/class-names";
import { adminPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import layout from "@/ui/console/console.module.css";
import { DownloadButton } from "@/ui/console/download-button";
import { Failure } from "@/ui/console/failure";
import { ReasonDialog } from "@/ui/console/reason-dialog";
import { StatusBadge, type StatusLook } from "@/ui/console/status-badges";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { DataTable, type TableColumn } from "@/ui/data-table";
import styles from "../admin.module.css";
import { useClientFile } from "../api/clients";
import { requestDocumentFile, reviewDocument } from "../api/documents";
import { ClientLink } from "../record-links";
import { SmallButton } from "../small-button";
import type { PageDialog } from "../use-dialog";
import { DOCUMENT_TYPES, KBIS } from "./document-types";

const STATUSES: Record<ClientDocument["status"], StatusLook> = {
  pending: { tone: "info", label: "documents::pending" },
  accepted: { tone: "good", label: "documents::accepted" },
  refused: { tone: "bad", label: "documents::refused" },
};

interface Props {
  documents: ClientDocument[];
  dialog: PageDialog;
  /** In the queue all are pending, and their owner takes the place of their status. */
  isQueue?: boolean;
}

export function DocumentTable({ documents, dialog, isQueue = false }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const accept = useConsoleMutation((id: number) => reviewDocument(id, { status: "accepted" }));

  const refuse = ({ id, fileName }: ClientDocument) =>
    dialog.open(
      <ReasonDialog
        title={t("adminDocuments::refuseTitle")}
        confirm={t("admin::refuse")}
        hint={t("adminDocuments::refuseText", { name: fileName })}
        action={(reason) => reviewDocument(id, { status: "refused", reason })}
        onClose={dialog.close}
      />,
    );

  const owner: TableColumn<ClientDocument> = {
    header: t("admin::client"),
    cell: ({ clientId, typeId }) => <Owner id={clientId} isKbis={typeId === KBIS} />,
  };
  const review: TableColumn<ClientDocument> = {
    header: t("admin::status"),
    cell: ({ status, refusalReason }) => (
      <>
        <StatusBadge {...STATUSES[status]} />
        {refusalReason && <p className={layout.note}>{refusalReason}</p>}
      </>
    ),
  };

  return (
    <>
      <Failure error={accept.error} />
      <DataTable
        label={t("adminNav::documents")}
        rows={documents}
        rowKey={({ id }) => id}
        columns={[
          {
            header: t("adminDocuments::document"),
            bare: true,
            cell: ({ typeId, fileName, size, uploadDate }) => (
              <>
                <strong>{t(DOCUMENT_TYPES[typeId] ?? "adminDocuments::document")}</strong>
                <p className={classNames(layout.note, layout.typed)}>
                  {fileName} · {formats.fileSize(size)} · {formats.day(uploadDate)}
                </p>
              </>
            ),
          },
          isQueue ? owner : review,
          {
            header: t("admin::actions"),
            align: "end",
            bare: true,
            cell: (row) => (
              <div className={styles.actions}>
                <DownloadButton fileName={row.fileName} request={() => requestDocumentFile(row.id)}>
                  {t("action::download")}
                </DownloadButton>
                {row.status !== "accepted" && (
                  <SmallButton
                    busy={accept.isPending && accept.variables === row.id}
                    onClick={() => accept.mutate(row.id)}
                  >
                    {t("adminDocuments::accept")}
                  </SmallButton>
                )}
                {row.status !== "refused" && (
                  <SmallButton onClick={() => refuse(row)}>{t("admin::refuse")}</SmallButton>
                )}
              </div>
            ),
          },
        ]}
      />
    </>
  );
}

/** A document is checked against a name, which the queue does not give. */
function Owner({ id, isKbis }: { id: number; isKbis: boolean }) {
  const { t } = useTranslation();
  const client = useClientFile(id).data?.client;
  if (!client) return <ClientLink id={id} />;
  return (
    <>
      <Link to={adminPaths.client(id)}>{contactName({ ...client, clientId: id })}</Link>
      {isKbis && !client.isVerifiedCompany && <p className={layout.note}>{t("adminDocuments::toVerify")}</p>}
    </>
  );
}
