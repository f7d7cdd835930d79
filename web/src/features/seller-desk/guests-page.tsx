import { IconLock } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import { PagedList } from "@/ui/console/paged-list";
import { DataTable } from "@/ui/data-table";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { removeGuest, useGuests } from "./api/guests";
import { ExtranetAddress } from "./extranet-address";
import { InvitationForm } from "./invitation-form";
import { useDoneNotice } from "./use-done-notice";

export function GuestsPage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const list = useGuests();
  const [removed, setRemoved] = useState<string>();
  const { doneNotice, showDone } = useDoneNotice();

  return (
    <>
      <PageHead title={t("sellerNav::extranet")} intro={t("deskGuests::intro")} />
      <ExtranetAddress />
      <InvitationForm />
      <h2>{t("deskGuests::guests")}</h2>
      {doneNotice}
      <PagedList list={list} empty={<EmptyState icon={IconLock} title={t("deskGuests::none")} />}>
        {(guests) => (
          <DataTable
            label={t("deskGuests::guests")}
            rows={guests}
            rowKey={({ email }) => email}
            columns={[
              {
                header: t("form::email"),
                bare: true,
                cell: ({ email }) => <strong className={layout.typed}>{email}</strong>,
              },
              { header: t("deskGuests::date"), cell: ({ invitationDate }) => formats.day(invitationDate) },
              {
                header: t("console::actions"),
                align: "end",
                bare: true,
                cell: ({ email }) => (
                  <Button variant="light" size="small" onClick={() => setRemoved(email)}>
                    {t("deskGuests::remove")}
                  </Button>
                ),
              },
            ]}
          />
        )}
      </PagedList>
      {removed && (
        <ConfirmDialog
          title={t("deskGuests::removeTitle")}
          confirm={t("deskGuests::remove")}
          action={() => removeGuest(removed).then(() => showDone(removed))}
          onClose={() => setRemoved(undefined)}
        >
          <p>{t("deskGuests::removeText", { email: removed })}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
