import { IconInbox } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Card } from "@/ui/card";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import { FilterTabs } from "@/ui/console/filter-tabs";
import { PagedList } from "@/ui/console/paged-list";
import { useUrlFilter } from "@/ui/console/use-url-filter";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { closeSellerRequest, useSellerRequests } from "../api/seller-requests";
import { Facts } from "../facts";
import type { SellerRequest } from "../models";
import { SmallButton } from "../small-button";
import { useDialog } from "../use-dialog";
import { NewSeller } from "./new-seller";
import { SELLER_KINDS } from "./seller-kinds";

const STATUSES = {
  open: "adminRequests::open",
  accepted: "adminRequests::accepted",
  closed: "adminRequests::closed",
} as const;
const TABS = ["open", "accepted", "closed"] as const;
const SUBJECTS = {
  equipment: "admin::equipment",
  realEstate: "admin::realEstate",
  registration: "adminRequests::registration",
} as const;

export function RequestsPage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const [status, setStatus] = useUrlFilter("etat", TABS);
  const list = useSellerRequests(status);
  const dialog = useDialog();
  const [answered, setAnswered] = useState<SellerRequest>();
  if (answered) return <NewSeller request={answered} onCancel={() => setAnswered(undefined)} />;

  const close = ({ id, form }: SellerRequest) =>
    dialog.open(
      <ConfirmDialog
        title={t("adminRequests::close")}
        confirm={t("adminRequests::close")}
        action={() => closeSellerRequest(id)}
        onClose={dialog.close}
      >
        <p>{t("adminRequests::closeText", { name: form.organisation })}</p>
      </ConfirmDialog>,
    );

  return (
    <>
      <PageHead title={t("adminHome::requests")} intro={t("adminRequests::intro")} />
      <FilterTabs
        label={t("admin::status")}
        options={TABS.map((value) => ({ value, label: t(STATUSES[value]) }))}
        value={status}
        onChange={setStatus}
      />
      <PagedList list={list} empty={<EmptyState icon={IconInbox} title={t("adminRequests::empty")} />}>
        {(requests) =>
          requests.map((request) => {
            const { form } = request;
            return (
              <Card key={request.id} title={form.organisation}>
                <Facts
                  facts={[
                    [t("admin::date"), formats.day(request.date)],
                    [t("adminSellers::kind"), t(SELLER_KINDS[form.sellerKind])],
                    [t("adminRequests::subject"), t(SUBJECTS[form.subject])],
                    [t("adminRequests::author"), `${form.firstName} ${form.lastName}`],
                    [t("form::email"), form.email],
                    [t("admin::phone"), form.phone],
                    [t("adminClients::siret"), form.business?.siret],
                  ]}
                />
                {form.message && <p className={layout.typed}>{form.message}</p>}
                {request.status === "open" && (
                  <div className={layout.row}>
                    <SmallButton variant="dark" onClick={() => setAnswered(request)}>
                      {t("adminRequests::accept")}
                    </SmallButton>
                    <SmallButton onClick={() => close(request)}>{t("adminRequests::close")}</SmallButton>
                  </div>
                )}
              </Card>
            );
          })
        }
      </PagedList>
      {dialog.element}
    </>
  );
}
