import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useCurrentClient } from "@/features/account/public/current-account";
import { roleChoice, SELLER_ROLES } from "@/features/staff/public/seller-roles";
import type { Schemas } from "@/lib/api/models";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { statusColumn } from "@/ui/console/table/status-column";
import { wholeList } from "@/ui/console/table/use-loaded-list";
import { PageHead } from "@/ui/page-head";
import { changeRole, removeColleague, useTeam } from "../api/team";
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
  // Changing one's own place in the team would end the action halfway.
  const isOther = ({ clientId }: Schemas["Colleague"]) => clientId !== ownId;
  const warnOfManagers = (members: Schemas["Colleague"][]) =>
    members.some(({ role }) => role === "manager") && (
      <Callout tone="warning">{t("sellerTeam::grantsEnd")}</Callout>
    );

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
      <LoadedTable
        label={t("sellerNav::team")}
        list={wholeList(team?.members, query)}
        rowKey={({ clientId }) => clientId}
        rowName={({ name }) => name}
        empty={null}
        columns={[
          {
            id: "nom",
            header: t("sellerTeam::member"),
            value: ({ name }) => name,
            cell: ({ clientId, name }) => (
              <>
                {name} {clientId === ownId && <Badge>{t("sellerTeam::you")}</Badge>}
              </>
            ),
          },
          { id: "email", header: t("form::email"), value: ({ email }) => email },
          {
            id: "role",
            header: t("sellerTeam::role"),
            width: 8,
            prominent: true,
            value: ({ role }) => t(SELLER_ROLES[role].label),
            facet: ({ role }) => role,
          },
          {
            ...statusColumn<Schemas["Colleague"]>(t, ({ hasSecondFactor }) =>
              hasSecondFactor
                ? { tone: "good", label: "security::on" }
                : { tone: "neutral", label: "security::off" },
            ),
            header: t("secondFactor::title"),
            shown: "wide",
          },
          {
            id: "actions",
            header: t("console::actions"),
            kind: "actions",
            width: 14,
            cell: (member) => (
              <>
                <Button variant="light" size="small" onClick={() => setChanged(member)}>
                  {t("sellerTeam::changeRole")}
                </Button>
                <Button variant="light" size="small" onClick={() => setRemoved(member)}>
                  {t("sellerTeam::remove")}
                </Button>
              </>
            ),
          },
        ]}
        actions={[
          {
            label: t("sellerTeam::changeRole"),
            appliesTo: isOther,
            preview: warnOfManagers,
            reason: roleChoice(t),
            run: ({ clientId }, role) => changeRole(clientId, role as Schemas["SellerRole"]),
          },
          {
            label: t("sellerTeam::remove"),
            text: t("sellerTeam::removeText"),
            appliesTo: isOther,
            preview: warnOfManagers,
            run: ({ email }) => removeColleague(email),
          },
        ]}
      />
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
