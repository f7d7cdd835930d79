import { IconUserCheck } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { contactName } from "@/features/staff/public/contact-card";
import { contactColumns } from "@/features/staff/public/contact-columns";
import { Button } from "@/ui/button";
import type { Column } from "@/ui/console/table/column";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { useLotColumn } from "@/ui/console/table/lot-column";
import { statusFilterColumn } from "@/ui/console/table/status-column";
import { useUrlFilter } from "@/ui/console/use-url-filter";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { type Application, decideApplication, useApplications } from "./api/applications";
import { applicationActions } from "./application-actions";
import { ApplicationDetails } from "./application-details";
import { ApplicationDialog } from "./application-dialog";
import { fileLook, REQUEST_STATUSES } from "./application-labels";
import { useDoneNotice } from "./use-done-notice";

const STATUSES = ["pending", "accepted", "refused"] as const;

export function AuthorizationsPage() {
  const { t } = useTranslation();
  const { authorizationsToDecide } = useSellerOverview();
  const [status] = useUrlFilter("statut", STATUSES);
  const list = useApplications(status);
  const { lotColumn, dayColumn, lotText } = useLotColumn<Application>((application) => application);
  const [asked, setAsked] = useState<{ application: Application; accept: boolean }>();
  const { doneNotice, showDone } = useDoneNotice();

  const columns: Column<Application>[] = [
    lotColumn,
    dayColumn,
    ...contactColumns<Application>(t, t("deskSales::bidder"), ({ applicant }) => applicant),
    { ...statusFilterColumn(t, fileLook), header: t("deskRequests::documents"), width: 9 },
    { id: "message", header: t("deskRequests::message"), shown: "never", value: ({ message }) => message },
    {
      id: "date",
      header: t("statement::date"),
      kind: "date",
      width: 7.5,
      shown: "wide",
      value: (row) => row.date,
    },
  ];
  const decisions: Column<Application> = {
    id: "actions",
    header: t("console::actions"),
    kind: "actions",
    width: 12,
    shown: "wide",
    cell: (application) =>
      [true, false].map((accept) => (
        <Button
          key={String(accept)}
          variant="light"
          size="small"
          onClick={() => setAsked({ application, accept })}
        >
          {t(accept ? "desk::accept" : "desk::refuse")}
        </Button>
      )),
  };

  return (
    <>
      <PageHead title={t("sellerNav::authorizations")} intro={t("deskRequests::intro")} />
      <LoadedTable
        label={t("sellerNav::authorizations")}
        list={list}
        tabs={{
          param: "statut",
          label: t("desk::filter"),
          options: STATUSES.map((value) => ({
            value,
            label: t(REQUEST_STATUSES[value].label),
            count: value === "pending" ? authorizationsToDecide : undefined,
          })),
        }}
        notice={doneNotice}
        columns={status === "pending" ? [...columns, decisions] : columns}
        rowKey={({ productId, applicant }) => `${productId}-${applicant.clientId}`}
        rowName={(application) => `${contactName(application.applicant)} · ${lotText(application)}`}
        empty={
          <EmptyState
            icon={IconUserCheck}
            title={t(status === "pending" ? "deskRequests::none" : "desk::nothingHere")}
            text={t("desk::live")}
          />
        }
        actions={applicationActions(t)}
        details={(application) => (
          <ApplicationDetails
            application={application}
            onDecide={(accept) => setAsked({ application, accept })}
          />
        )}
      />
      {asked && (
        <ApplicationDialog
          {...asked}
          subject={lotText(asked.application)}
          action={async (decision) => {
            const { applicant } = await decideApplication(asked.application, decision);
            showDone(contactName(applicant));
          }}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}
