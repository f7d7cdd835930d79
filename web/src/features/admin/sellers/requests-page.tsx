import { IconInbox } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import { LoadedTable } from "@/ui/console/table/loaded-table";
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

const authorOf = ({ form }: SellerRequest) => `${form.firstName} ${form.lastName}`;

export function RequestsPage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const [status] = useUrlFilter("etat", TABS);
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
      <LoadedTable
        label={t("adminHome::requests")}
        list={list}
        tabs={{
          param: "etat",
          label: t("admin::status"),
          options: TABS.map((value) => ({ value, label: t(STATUSES[value]) })),
        }}
        rowKey={({ id }) => id}
        rowName={({ form }) => form.organisation}
        empty={<EmptyState icon={IconInbox} title={t("adminRequests::empty")} />}
        columns={[
          { id: "organisation", header: t("adminSellers::name"), value: ({ form }) => form.organisation },
          {
            id: "nature",
            header: t("adminSellers::kind"),
            width: 12,
            shown: "wide",
            value: ({ form }) => t(SELLER_KINDS[form.sellerKind]),
            facet: ({ form }) => form.sellerKind,
          },
          {
            id: "objet",
            header: t("adminRequests::subject"),
            width: 13,
            shown: "wide",
            value: ({ form }) => t(SUBJECTS[form.subject]),
            facet: ({ form }) => form.subject,
          },
          { id: "nom", header: t("adminRequests::author"), value: authorOf },
          { id: "email", header: t("form::email"), shown: "never", value: ({ form }) => form.email },
          { id: "telephone", header: t("admin::phone"), shown: "never", value: ({ form }) => form.phone },
          { id: "date", header: t("admin::date"), kind: "date", width: 7.5, value: ({ date }) => date },
        ]}
        actions={
          status === "open"
            ? [
                {
                  label: t("adminRequests::close"),
                  text: t("listActions::closeRequest"),
                  run: ({ id }) => closeSellerRequest(id),
                },
              ]
            : []
        }
        details={(request) => {
          const { form } = request;
          return (
            <>
              <Facts
                facts={[
                  [t("admin::date"), formats.day(request.date)],
                  [t("adminSellers::kind"), t(SELLER_KINDS[form.sellerKind])],
                  [t("adminRequests::subject"), t(SUBJECTS[form.subject])],
                  [t("adminRequests::author"), authorOf(request)],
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
            </>
          );
        }}
      />
      {dialog.element}
    </>
  );
}
