import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useCurrentClient } from "@/features/account/public/current-account";
import { SELLER_ROLES } from "@/features/staff/public/seller-roles";
import type { Schemas } from "@/lib/api/models";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import { DataTable } from "@/ui/data-table";
import { PageHead } from "@/ui/page-head";
import { Pending } from "@/ui/pending";
import { useTeam } from "../api/team";
import { InvitationTable } from "./invitation-table";
import { InviteDialog } from "./invite-dialog";
import { RemovalDialog, RoleDialog } from "./member-dialogs";

export function TeamPage() {
  const { t } = useTranslation();
  const ownId = useCurrentClient().id;
  const query = useTeam();
  const [isInviting, setInviting] = useState(false);
  const [invited, setInvited] = useState<string>();
  const [changed, setChanged] = useState<Schemas["Colleague"]>();
  const [removed, setRemoved] = useState<Schemas["Colleague"]>();
  const team = query.data;

  return (
    <>
      <PageHead title={t("sellerNav::team")} intro={t("sellerTeam::intro")}>
        <Button size="small" onClick={() => setInviting(true)}>
          {t("sellerTeam::invite")}
        </Button>
      </PageHead>
      {team?.invitations.some(({ email }) => email.toLowerCase() === invited?.toLowerCase()) && (
        <Callout tone="good" role="status">
          {t("sellerTeam::invited", { email: invited })}
        </Callout>
      )}
      {!team && <Pending query={query} height="16rem" />}
      {team && (
        <DataTable
          label={t("sellerNav::team")}
          rows={team.members}
          rowKey={({ clientId }) => clientId}
          columns={[
            {
              header: t("sellerTeam::member"),
              bare: true,
              cell: ({ clientId, name, email }) => (
                <div className={layout.typed}>
                  <strong>{name}</strong> {clientId === ownId && <Badge>{t("sellerTeam::you")}</Badge>}
                  <p className={layout.note}>{email}</p>
                </div>
              ),
            },
            { header: t("sellerTeam::role"), cell: ({ role }) => t(SELLER_ROLES[role].label) },
            {
              header: t("secondFactor::title"),
              cell: ({ hasSecondFactor }) => (
                <Badge tone={hasSecondFactor ? "good" : "neutral"}>
                  {t(hasSecondFactor ? "security::on" : "security::off")}
                </Badge>
              ),
            },
            {
              header: t("console::actions"),
              align: "end",
              bare: true,
              cell: (member) => (
                <div className={layout.row}>
                  <Button variant="light" size="small" onClick={() => setChanged(member)}>
                    {t("sellerTeam::changeRole")}
                  </Button>
                  <Button variant="light" size="small" onClick={() => setRemoved(member)}>
                    {t("sellerTeam::remove")}
                  </Button>
                </div>
              ),
            },
          ]}
        />
      )}
      {team && <InvitationTable invitations={team.invitations} />}
      {isInviting && (
        <InviteDialog
          onInvited={(email) => {
            setInvited(email);
            setInviting(false);
          }}
          onClose={() => setInviting(false)}
        />
      )}
      {changed && <RoleDialog member={changed} onClose={() => setChanged(undefined)} />}
      {removed && <RemovalDialog member={removed} onClose={() => setRemoved(undefined)} />}
    </>
  );
}
