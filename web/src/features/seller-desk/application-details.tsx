import { useTranslation } from "react-i18next";
import { ContactCard } from "@/features/staff/public/contact-card";
import type { Schemas } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import layout from "@/ui/console/console.module.css";
import { DownloadButton } from "@/ui/console/download-button";
import { StatusBadge } from "@/ui/console/status-badges";
import { type Application, requestApplicantFile } from "./api/applications";
import { DOCUMENT_TYPES, REFUSALS, REQUEST_STATUSES, REVIEWS } from "./application-labels";
import styles from "./desk.module.css";
import { LotLink } from "./lot-link";

interface Props {
  application: Application;
  onDecide(accept: boolean): void;
}

export function ApplicationDetails({ application, onDecide }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { status, message, criteria, refusedReason } = application;

  return (
    <>
      <div className={layout.spread}>
        <StatusBadge {...REQUEST_STATUSES[status]} />
        <LotLink productId={application.productId} saleDay={application.saleDay} />
      </div>
      <p className={layout.note}>{formats.shortDateTime(application.date)}</p>
      <ContactCard contact={application.applicant} />
      {criteria.length > 0 && (
        <div className={layout.lines}>
          <h3 className={styles.caption}>{t("deskRequests::documents")}</h3>
          {criteria.map((criterion) => (
            <RequiredDocument key={criterion.documentTypeId} application={application} {...criterion} />
          ))}
        </div>
      )}
      {message && (
        <>
          <h3 className={styles.caption}>{t("deskRequests::message")}</h3>
          <p className={styles.quote}>{message}</p>
        </>
      )}
      {refusedReason && <p>{t("deskSales::reason", { reason: t(REFUSALS[refusedReason]) })}</p>}
      <div className={styles.foot}>
        {status !== "accepted" && (
          <Button
            variant={status === "pending" ? "dark" : "light"}
            size="small"
            onClick={() => onDecide(true)}
          >
            {t(status === "pending" ? "desk::accept" : "deskRequests::acceptAfterAll")}
          </Button>
        )}
        {status !== "refused" && (
          <Button variant="light" size="small" onClick={() => onDecide(false)}>
            {t(status === "pending" ? "desk::refuse" : "deskRequests::revoke")}
          </Button>
        )}
      </div>
    </>
  );
}

const IDENTITY = 1;
const IDENTITY_SIDES = [4, 5];

function RequiredDocument({
  application,
  documentTypeId,
  isProvided,
}: { application: Application } & Schemas["Criterion"]) {
  const { t } = useTranslation();
  const nameOf = (typeId: number) => t(DOCUMENT_TYPES[typeId] ?? "deskRequests::documents");
  const files = application.documents.filter(
    ({ typeId }) =>
      typeId === documentTypeId || (documentTypeId === IDENTITY && IDENTITY_SIDES.includes(typeId)),
  );
  return (
    <>
      {files.map(({ id, typeId, fileName, status }) => (
        <div key={id} className={layout.row}>
          <DownloadButton fileName={fileName} request={() => requestApplicantFile(application, id)}>
            {nameOf(typeId)}
          </DownloadButton>
          <StatusBadge {...REVIEWS[status]} />
        </div>
      ))}
      {!isProvided && (
        <div className={layout.row}>
          <span className={layout.note}>{nameOf(documentTypeId)}</span>
          <StatusBadge tone="warning" label="deskRequests::missing" />
        </div>
      )}
    </>
  );
}
