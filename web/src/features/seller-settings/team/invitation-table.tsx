import { useTranslation } from "react-i18next";
import { SELLER_ROLES } from "@/features/staff/public/seller-roles";
import type { Schemas } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import layout from "@/ui/console/console.module.css";
import { Failure } from "@/ui/console/failure";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { DataTable } from "@/ui/data-table";
import { removeColleague } from "../api/team";

export function InvitationTable({ invitations }: { invitations: Schemas["InvitedColleague"][] }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const cancel = useConsoleMutation(removeColleague);
  if (invitations.length === 0) return null;

  return (
    <>
      <h2>{t("sellerTeam::invitations")}</h2>
      <Failure error={cancel.error} />
      <DataTable
        label={t("sellerTeam::invitations")}
        rows={invitations}
        rowKey={({ email }) => email}
        columns={[
          {
            header: t("form::email"),
            bare: true,
            cell: ({ email }) => <strong className={layout.typed}>{email}</strong>,
          },
          { header: t("sellerTeam::role"), cell: ({ role }) => t(SELLER_ROLES[role].label) },
          { header: t("sellerTeam::expires"), cell: ({ expirationDate }) => formats.day(expirationDate) },
          {
            header: t("console::actions"),
            align: "end",
            bare: true,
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
      />
    </>
  );
}
