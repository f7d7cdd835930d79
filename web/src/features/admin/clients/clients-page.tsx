import { useTranslation } from "react-i18next";
import { contactName } from "@/features/staff/public/contact-card";
import type { Client } from "@/lib/api/models";
import { adminPaths } from "@/lib/console-paths";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import type { RowAction } from "@/ui/console/table/row-action-dialog";
import { useTableView } from "@/ui/console/table/use-table-view";
import { useUrlFilter } from "@/ui/console/use-url-filter";
import { PageHead } from "@/ui/page-head";
import { decideOnClient, useClients } from "../api/clients";
import { NoMatch } from "../no-match";
import { badgesColumn } from "./client-badges";

const TABS = ["all", "vip", "blacklisted"] as const;
const LABELS = {
  all: "admin::all",
  vip: "adminClients::vip",
  blacklisted: "adminClients::blacklisted",
} as const;

const nameOf = (client: Client) => contactName({ ...client, clientId: client.id });

export function ClientsPage() {
  const { t } = useTranslation();
  const [tab] = useUrlFilter("etat", TABS);
  const list = useClients({
    q: useTableView().q || undefined,
    isVip: tab === "vip" || undefined,
    blacklisted: tab === "blacklisted" || undefined,
  });
  // Blacklisting is left to a client's own page, which first shows the bids that it would cancel.
  const actions: RowAction<Client>[] = [
    ...[true, false].map((isVip) => ({
      label: t(isVip ? "adminClients::grantVip" : "adminClients::removeVip"),
      appliesTo: (client: Client) => client.isVip !== isVip,
      run: ({ id }: Client) => decideOnClient(id, { isVip }),
    })),
    {
      label: t("adminClients::reinstate"),
      appliesTo: ({ blacklisted }) => blacklisted,
      run: ({ id }) => decideOnClient(id, { blacklisted: false }),
    },
  ];

  return (
    <>
      <PageHead title={t("adminNav::clients")} />
      <LoadedTable
        label={t("adminNav::clients")}
        list={list}
        isSearchedByServer
        searchLabel={t("adminClients::search")}
        tabs={{
          param: "etat",
          label: t("admin::status"),
          options: TABS.map((value) => ({ value, label: t(LABELS[value]) })),
        }}
        rowKey={({ id }) => id}
        rowName={(client) => `${nameOf(client)} · ${client.email}`}
        href={({ id }) => adminPaths.client(id)}
        empty={<NoMatch />}
        actions={actions}
        columns={[
          {
            id: "nom",
            header: t("admin::client"),
            value: (client) => nameOf(client) || t("admin::clientNumber", { id: client.id }),
          },
          { id: "email", header: t("form::email"), width: 16, value: ({ email }) => email },
          { id: "telephone", header: t("admin::phone"), shown: "never", value: ({ phone }) => phone },
          { id: "siret", header: t("adminClients::siret"), shown: "never", value: ({ siret }) => siret },
          { id: "ville", header: t("register::city"), width: 9, shown: "wide", value: ({ city }) => city },
          {
            id: "date",
            header: t("adminClients::registered"),
            kind: "date",
            width: 7.5,
            shown: "wide",
            value: ({ registrationDate }) => registrationDate,
          },
          { ...badgesColumn(t), width: 14 },
        ]}
      />
    </>
  );
}
