import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { contactName } from "@/features/staff/public/contact-card";
import { adminPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import layout from "@/ui/console/console.module.css";
import { FilterTabs } from "@/ui/console/filter-tabs";
import { PagedList } from "@/ui/console/paged-list";
import { SearchBox } from "@/ui/console/search-box";
import { useUrlFilter, useUrlParam } from "@/ui/console/use-url-filter";
import { DataTable } from "@/ui/data-table";
import { PageHead } from "@/ui/page-head";
import { useClients } from "../api/clients";
import { NoMatch } from "../no-match";
import { ClientBadges } from "./client-badges";

const TABS = ["all", "vip", "blacklisted"] as const;
const LABELS = {
  all: "admin::all",
  vip: "adminClients::vip",
  blacklisted: "adminClients::blacklisted",
} as const;

export function ClientsPage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const [tab, setTab] = useUrlFilter("etat", TABS);
  const [q, setQ] = useUrlParam("q");
  const list = useClients({
    q: q || undefined,
    isVip: tab === "vip" || undefined,
    blacklisted: tab === "blacklisted" || undefined,
  });
  return (
    <>
      <PageHead title={t("adminNav::clients")} />
      <div className={layout.spread}>
        <FilterTabs
          label={t("admin::status")}
          options={TABS.map((value) => ({ value, label: t(LABELS[value]) }))}
          value={tab}
          onChange={setTab}
        />
        <SearchBox label={t("adminClients::search")} value={q} onChange={setQ} />
      </div>
      <PagedList list={list} empty={<NoMatch />}>
        {(rows) => (
          <DataTable
            label={t("adminNav::clients")}
            rows={rows}
            rowKey={({ id }) => id}
            columns={[
              {
                header: t("admin::client"),
                bare: true,
                cell: (client) => (
                  <Link to={adminPaths.client(client.id)}>
                    {contactName({ ...client, clientId: client.id })}
                  </Link>
                ),
              },
              {
                header: t("form::email"),
                cell: ({ email }) => email,
              },
              {
                header: t("adminClients::registered"),
                cell: ({ registrationDate }) => formats.day(registrationDate),
              },
              { header: t("admin::status"), bare: true, cell: (client) => <ClientBadges client={client} /> },
            ]}
          />
        )}
      </PagedList>
    </>
  );
}
