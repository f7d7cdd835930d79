import { IconUserCheck } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { contactName } from "@/features/staff/public/contact-card";
import { FilterTabs } from "@/ui/console/filter-tabs";
import { PagedList } from "@/ui/console/paged-list";
import { useUrlFilter } from "@/ui/console/use-url-filter";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { type Application, decideApplication, useApplications } from "./api/applications";
import { ApplicationCard } from "./application-card";
import { ApplicationDialog } from "./application-dialog";
import { REQUEST_STATUSES } from "./application-labels";
import { useDoneNotice } from "./use-done-notice";

const STATUSES = ["pending", "accepted", "refused"] as const;

export function AuthorizationsPage() {
  const { t } = useTranslation();
  const { authorizationsToDecide } = useSellerOverview();
  const [status, setStatus] = useUrlFilter("statut", STATUSES);
  const list = useApplications(status);
  const [asked, setAsked] = useState<{ application: Application; accept: boolean }>();
  const { doneNotice, showDone } = useDoneNotice();

  return (
    <>
      <PageHead title={t("sellerNav::authorizations")} intro={t("deskRequests::intro")} />
      <FilterTabs
        label={t("desk::filter")}
        value={status}
        onChange={setStatus}
        options={STATUSES.map((value) => ({
          value,
          label: t(REQUEST_STATUSES[value].label),
          count: value === "pending" ? authorizationsToDecide : undefined,
        }))}
      />
      {doneNotice}
      <PagedList
        list={list}
        empty={
          <EmptyState
            icon={IconUserCheck}
            title={t(status === "pending" ? "deskRequests::none" : "desk::nothingHere")}
            text={t("desk::live")}
          />
        }
      >
        {(applications) =>
          applications.map((application) => (
            <ApplicationCard
              key={`${application.productId}/${application.applicant.clientId}`}
              application={application}
              onDecide={(accept) => setAsked({ application, accept })}
            />
          ))
        }
      </PagedList>
      {asked && (
        <ApplicationDialog
          {...asked}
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
