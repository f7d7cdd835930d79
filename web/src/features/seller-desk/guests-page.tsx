import { IconLock } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { Dialog } from "@/ui/dialog";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { removeGuest, useGuests } from "./api/guests";
import { ExtranetAddress } from "./extranet-address";
import { InvitationForm } from "./invitation-form";
import { useDoneNotice } from "./use-done-notice";

export function GuestsPage() {
  const { t } = useTranslation();
  const list = useGuests();
  const [isInviting, setInviting] = useState(false);
  const [removed, setRemoved] = useState<string>();
  const { doneNotice, showDone } = useDoneNotice();

  return (
    <>
      <PageHead title={t("sellerNav::extranet")} intro={t("deskGuests::intro")}>
        <Button size="small" onClick={() => setInviting(true)}>
          {t("deskGuests::invite")}
        </Button>
      </PageHead>
      <ExtranetAddress />
      <LoadedTable
        label={t("deskGuests::guests")}
        list={list}
        notice={doneNotice}
        rowKey={({ email }) => email}
        rowName={({ email }) => email}
        columns={[
          { id: "email", header: t("form::email"), value: ({ email }) => email },
          {
            id: "date",
            header: t("deskGuests::date"),
            kind: "date",
            width: 10,
            value: ({ invitationDate }) => invitationDate,
          },
          {
            id: "actions",
            header: t("console::actions"),
            kind: "actions",
            width: 8,
            prominent: true,
            cell: ({ email }) => (
              <Button variant="light" size="small" onClick={() => setRemoved(email)}>
                {t("deskGuests::remove")}
              </Button>
            ),
          },
        ]}
        empty={<EmptyState icon={IconLock} title={t("deskGuests::none")} />}
        actions={[
          {
            label: t("deskGuests::remove"),
            text: t("listActions::removeGuest"),
            run: ({ email }) => removeGuest(email),
          },
        ]}
      />
      {isInviting && (
        <Dialog title={t("deskGuests::invite")} onClose={() => setInviting(false)}>
          <InvitationForm />
        </Dialog>
      )}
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
