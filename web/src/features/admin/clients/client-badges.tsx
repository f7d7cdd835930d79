import type { TFunction } from "i18next";
import { StatusBadge, type StatusLook } from "@/ui/console/status-badges";
import type { Column } from "@/ui/console/table/column";
import styles from "../admin.module.css";
import type { ClientFile } from "../models";
import { MARKETPLACE_ROLES } from "../roles";

type Client = ClientFile["client"];

function looksOf(client: Client): StatusLook[] {
  const looks: (StatusLook | false | null)[] = [
    client.blacklisted && { tone: "bad", label: "adminClients::blacklisted" },
    client.isVip && { tone: "good", label: "adminClients::vip" },
    client.isVerifiedCompany && { tone: "good", label: "adminClients::verified" },
    client.marketplaceRole && { tone: "dark", label: MARKETPLACE_ROLES[client.marketplaceRole] },
    client.sellerId !== null && { tone: "info", label: "admin::seller" },
    !client.emailValidated && { tone: "warning", label: "adminClients::unvalidated" },
  ];
  return looks.flatMap((look) => look || []);
}

export function ClientBadges({ client }: { client: Client }) {
  return (
    <span className={styles.badges}>
      {looksOf(client).map((look) => (
        <StatusBadge key={look.label} {...look} />
      ))}
    </span>
  );
}

export const badgesColumn = (t: TFunction): Column<Client> => ({
  id: "situation",
  header: t("admin::status"),
  value: (client) =>
    looksOf(client)
      .map(({ label }) => t(label))
      .join(", "),
  cell: (client) => <ClientBadges client={client} />,
});
