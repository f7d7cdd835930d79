import { IconBuildingCommunity } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { adminPaths } from "@/lib/console-paths";
import { Button } from "@/ui/button";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { statusFilterColumn } from "@/ui/console/table/status-column";
import { useTableView } from "@/ui/console/table/use-table-view";
import { useUrlParam } from "@/ui/console/use-url-filter";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { useSellers } from "../api/sellers";
import { moderationLook } from "./moderation-badge";
import { NewSeller } from "./new-seller";
import { SELLER_KINDS } from "./seller-kinds";

export function SellersPage() {
  const { t } = useTranslation();
  const { q } = useTableView();
  const [creating, setCreating] = useUrlParam("nouveau");
  const list = useSellers(q);
  if (creating) return <NewSeller onCancel={() => setCreating("")} />;

  const none = (
    <EmptyState
      icon={IconBuildingCommunity}
      title={t("adminSellers::empty")}
      text={t("adminHome::sellerText")}
    />
  );
  return (
    <>
      <PageHead title={t("adminNav::sellers")}>
        <Button size="small" onClick={() => setCreating("1")}>
          {t("adminSellers::create")}
        </Button>
      </PageHead>
      <LoadedTable
        label={t("adminNav::sellers")}
        list={list}
        isSearchedByServer
        searchLabel={t("adminSellers::search")}
        rowKey={({ id }) => id}
        rowName={({ name }) => name}
        href={({ id }) => adminPaths.seller(id)}
        empty={none}
        columns={[
          { id: "nom", header: t("admin::seller"), value: ({ name }) => name },
          {
            id: "nature",
            header: t("adminSellers::kind"),
            value: ({ kind }) => t(SELLER_KINDS[kind]),
            facet: ({ kind }) => kind,
          },
          { id: "ville", header: t("register::city"), width: 11, value: ({ business }) => business.city },
          {
            id: "siret",
            header: t("adminClients::siret"),
            width: 9,
            shown: "wide",
            value: ({ business }) => business.siret,
          },
          { ...statusFilterColumn(t, moderationLook), header: t("adminNav::moderation"), width: 12 },
        ]}
      />
    </>
  );
}
