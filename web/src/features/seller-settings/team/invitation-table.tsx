import { useTranslation } from "react-i18next";
import { SELLER_ROLES } from "@/features/staff/public/seller-roles";
import type { Schemas } from "@/lib/api/models";
import { Button } from "@/ui/button";
import { Failure } from "@/ui/console/failure";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { wholeList } from "@/ui/console/table/use-loaded-list";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { removeColleague } from "../api/team";

export function InvitationTable({ invitations }: { invitations: Schemas["InvitedColleague"][] }) {
  const { t } = useTranslation();
  const cancel = useConsoleMutation(removeColleague);
  if (invitations.length === 0) return null;

  return (
    <>
      <h2>{t("sellerTeam::invitations")}</h2>
      <Failure error={cancel.error} />
      <LoadedTable
        label={t("sellerTeam::invitations")}
        prefix="invitations-"
        list={wholeList(invitations)}
        rowKey={({ email }) => email}
        rowName={({ email }) => email}
        empty={null}
        columns={[
          { id: "email", header: t("form::email"), value: ({ email }) => email },
          {
            id: "role",
            header: t("sellerTeam::role"),
            width: 10,
            value: ({ role }) => t(SELLER_ROLES[role].label),
          },
          {
            id: "fin",
            header: t("sellerTeam::expires"),
            kind: "date",
            width: 9,
            value: ({ expirationDate }) => expirationDate,
          },
          {
            id: "actions",
            header: t("console::actions"),
            kind: "actions",
            width: 8,
            prominent: true,
            cell: ({ email }) => (
              <Button
                variant="light"
                size="small"
                busy={cancel.isPending && cancel.variables === email}
                onClick={() => cancel.mutate(email)}
              >
                {t("action::cancel")}
              </Button>
            ),
          },
        ]}
        actions={[{ label: t("listActions::cancelInvitations"), run: ({ email }) => removeColleague(email) }]}
      />
    </>
  );
}
