import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useUser } from "@/features/account/api/use-user";
import type { Client } from "@/lib/api/models";
import { adminPaths } from "@/lib/console-paths";
import layout from "@/ui/console/console.module.css";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { statusColumn } from "@/ui/console/table/status-column";
import type { LoadedList } from "@/ui/console/table/use-loaded-list";
import { setMarketplaceRole } from "../api/team";
import { badgesColumn } from "../clients/client-badges";
import { secondFactorLook } from "../second-factor-look";
import { SmallButton } from "../small-button";
import type { PageDialog } from "../use-dialog";
import { type NewRole, ROLE_CHANGES, ROLE_REFUSALS, RoleDialog } from "./role-dialog";

const ROLES: NewRole[] = ["administrator", "moderator", null];

interface Props {
  label: string;
  list: LoadedList<Client>;
  prefix?: string;
  searchLabel?: string;
  isSearchedByServer?: boolean;
  empty?: string;
  dialog: PageDialog;
}

/** Accounts, each with a button for every role that it does not have. */
export function PeopleTable({ dialog, empty, ...table }: Props) {
  const { t } = useTranslation();
  const ownId = useUser()?.user_id;
  const nameOf = ({ id, firstName, lastName }: Client) =>
    `${firstName} ${lastName}`.trim() || t("admin::clientNumber", { id });
  return (
    <LoadedTable
      {...table}
      rowKey={({ id }) => id}
      rowName={(client) => `${nameOf(client)} · ${client.email}`}
      empty={empty && <p>{empty}</p>}
      columns={[
        { id: "nom", header: t("admin::client"), value: nameOf },
        { id: "email", header: t("form::email"), value: ({ email }) => email },
        { ...badgesColumn(t), width: 12 },
        {
          ...statusColumn<Client>(t, secondFactorLook),
          id: "facteur",
          header: t("adminClients::secondFactor"),
          width: 12,
        },
      ]}
      actions={ROLES.map((role) => ({
        label: t(ROLE_CHANGES[role ?? "none"].label),
        text: t(ROLE_CHANGES[role ?? "none"].text),
        // Changing one's own role would end the action halfway.
        appliesTo: ({ id, marketplaceRole }: Client) => id !== ownId && marketplaceRole !== role,
        run: ({ id }: Client) => setMarketplaceRole(id, role),
        words: ROLE_REFUSALS,
      }))}
      details={(client) => (
        <>
          <Link to={adminPaths.client(client.id)} className={layout.typed}>
            {client.email}
          </Link>
          <div className={layout.row}>
            {ROLES.filter((role) => role !== client.marketplaceRole).map((role) => (
              <SmallButton
                key={role}
                onClick={() => dialog.open(<RoleDialog client={client} to={role} onClose={dialog.close} />)}
              >
                {t(ROLE_CHANGES[role ?? "none"].label)}
              </SmallButton>
            ))}
          </div>
        </>
      )}
    />
  );
}
