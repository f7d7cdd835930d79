import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { contactName } from "@/features/staff/public/contact-card";
import type { ClientDocument } from "@/lib/api/models";
import { adminPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import layout from "@/ui/console/console.module.css";
import { DownloadButton } from "@/ui/console/download-button";
import { Failure } from "@/ui/console/failure";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { useClientFile } from "../api/clients";
import { requestDocumentFile, reviewDocument } from "../api/documents";
import { Facts } from "../facts";
import { ClientLink } from "../record-links";
import { SmallButton } from "../small-button";
import { KBIS } from "./document-types";

export function DocumentDetails({ document, onRefuse }: { document: ClientDocument; onRefuse(): void }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { id, clientId, fileName, status } = document;
  // A document is checked against a name, which the queue does not give.
  const client = useClientFile(clientId).data?.client;
  const accept = useConsoleMutation(() => reviewDocument(id, { status: "accepted" }));
  const owner = client ? (
    <Link to={adminPaths.client(clientId)}>{contactName({ ...client, clientId })}</Link>
  ) : (
    <ClientLink id={clientId} />
  );

  return (
    <>
      <Facts
        facts={[
          [t("admin::client"), owner],
          [t("listColumns::file"), `${fileName} · ${formats.fileSize(document.size)}`],
          [t("admin::date"), formats.day(document.uploadDate)],
          [t("admin::reason"), document.refusalReason],
        ]}
      />
      {document.typeId === KBIS && client?.isVerifiedCompany === false && (
        <p className={layout.note}>{t("adminDocuments::toVerify")}</p>
      )}
      <Failure error={accept.error} />
      <div className={layout.row}>
        <DownloadButton fileName={fileName} request={() => requestDocumentFile(id)}>
          {t("action::download")}
        </DownloadButton>
        {status !== "accepted" && (
          <SmallButton busy={accept.isPending} onClick={() => accept.mutate()}>
            {t("adminDocuments::accept")}
          </SmallButton>
        )}
        {status !== "refused" && <SmallButton onClick={onRefuse}>{t("admin::refuse")}</SmallButton>}
      </div>
    </>
  );
}
