import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ClientDocument } from "@/lib/api/models";
import { ReasonDialog } from "@/ui/console/reason-dialog";
import type { StatusLook } from "@/ui/console/status-badges";
import { Aside } from "@/ui/console/table/cells";
import type { Column } from "@/ui/console/table/column";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { statusColumn } from "@/ui/console/table/status-column";
import type { LoadedList } from "@/ui/console/table/use-loaded-list";
import { reviewDocument } from "../api/documents";
import { ClientLink } from "../record-links";
import { useDialog } from "../use-dialog";
import { DocumentDetails } from "./document-details";
import { DOCUMENT_TYPES } from "./document-types";

const STATUSES: Record<ClientDocument["status"], StatusLook> = {
  pending: { tone: "info", label: "documents::pending" },
  accepted: { tone: "good", label: "documents::accepted" },
  refused: { tone: "bad", label: "documents::refused" },
};

interface Props {
  list: LoadedList<ClientDocument>;
  empty: ReactNode;
  /** In the queue all are pending, and their owner takes the place of their status. */
  isQueue?: boolean;
}

export function DocumentTable({ list, empty, isQueue = false }: Props) {
  const { t } = useTranslation();
  const dialog = useDialog();
  const typeOf = ({ typeId }: ClientDocument) => t(DOCUMENT_TYPES[typeId] ?? "adminDocuments::document");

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

  const owner: Column<ClientDocument> = {
    id: "client",
    header: t("admin::client"),
    width: 9,
    value: ({ clientId }) => clientId,
    cell: ({ clientId }) => <ClientLink id={clientId} />,
  };
  const review: Column<ClientDocument> = { ...statusColumn(t, ({ status }) => STATUSES[status]), width: 12 };

  return (
    <>
      <LoadedTable
        label={t("adminNav::documents")}
        list={list}
        empty={empty}
        rowKey={({ id }) => id}
        rowName={(row) => `${typeOf(row)} · ${t("admin::clientNumber", { id: row.clientId })}`}
        columns={[
          {
            id: "document",
            header: t("adminDocuments::document"),
            value: typeOf,
            facet: ({ typeId }) => typeId,
            cell: (row) => (
              <>
                {typeOf(row)}
                <Aside>{row.refusalReason}</Aside>
              </>
            ),
          },
          { id: "fichier", header: t("listColumns::file"), shown: "wide", value: ({ fileName }) => fileName },
          isQueue ? owner : review,
          {
            id: "date",
            header: t("admin::date"),
            kind: "date",
            width: 7.5,
            value: ({ uploadDate }) => uploadDate,
          },
        ]}
        actions={[
          {
            label: t("adminDocuments::accept"),
            appliesTo: ({ status }) => status !== "accepted",
            run: ({ id }) => reviewDocument(id, { status: "accepted" }),
          },
          {
            label: t("admin::refuse"),
            appliesTo: ({ status }) => status !== "refused",
            reason: { hint: t("listActions::documentReason") },
            run: ({ id }, reason) => reviewDocument(id, { status: "refused", reason }),
          },
        ]}
        details={(row) => <DocumentDetails document={row} onRefuse={() => refuse(row)} />}
      />
      {dialog.element}
    </>
  );
}
