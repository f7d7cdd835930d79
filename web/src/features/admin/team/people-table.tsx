import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { Client } from "@/lib/api/models";
import { classNames } from "@/lib/class-names";
import { adminPaths } from "@/lib/console-paths";
import layout from "@/ui/console/console.module.css";
import { DataTable } from "@/ui/data-table";
import styles from "../admin.module.css";
import { ClientBadges } from "../clients/client-badges";
import { SecondFactorBadge } from "../second-factor-badge";
import { SmallButton } from "../small-button";
import type { PageDialog } from "../use-dialog";
import { type NewRole, ROLE_CHANGES, RoleDialog } from "./role-dialog";

const ROLES: NewRole[] = ["administrator", "moderator", null];

/** Accounts, each with a button for every role that it does not have. */
export function PeopleTable({
  label,
  people,
  dialog,
}: {
  label: string;
  people: Client[];
  dialog: PageDialog;
}) {
  const { t } = useTranslation();
  return (
    <DataTable
      label={label}
      rows={people}
      rowKey={({ id }) => id}
      columns={[
        {
          header: t("admin::client"),
          bare: true,
          cell: ({ id, firstName, lastName, email }) => (
            <>
              <Link to={adminPaths.client(id)}>
                {`${firstName} ${lastName}`.trim() || t("admin::clientNumber", { id })}
              </Link>
              <p className={classNames(layout.note, layout.typed)}>{email}</p>
            </>
          ),
        },
        {
          header: t("admin::status"),
          bare: true,
          cell: (client) => (
            <ClientBadges client={client}>
              <SecondFactorBadge {...client} />
            </ClientBadges>
          ),
        },
        {
          header: t("admin::actions"),
          align: "end",
          bare: true,
          cell: (client) => (
            <div className={styles.actions}>
              {ROLES.filter((role) => role !== client.marketplaceRole).map((role) => (
                <SmallButton
                  key={role}
                  onClick={() => dialog.open(<RoleDialog client={client} to={role} onClose={dialog.close} />)}
                >
                  {t(ROLE_CHANGES[role ?? "none"].label)}
                </SmallButton>
              ))}
            </div>
          ),
        },
      ]}
    />
  );
}
