import { IconBuildingCommunity } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { adminPaths } from "@/lib/console-paths";
import { Button } from "@/ui/button";
import { PagedList } from "@/ui/console/paged-list";
import { SearchBox } from "@/ui/console/search-box";
import { useUrlParam } from "@/ui/console/use-url-filter";
import { DataTable } from "@/ui/data-table";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { useSellers } from "../api/sellers";
import { NoMatch } from "../no-match";
import { ModerationBadge } from "./moderation-badge";
import { NewSeller } from "./new-seller";
import { SELLER_KINDS } from "./seller-kinds";

export function SellersPage() {
  const { t } = useTranslation();
  const [q, setQ] = useUrlParam("q");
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
      <SearchBox label={t("adminSellers::search")} value={q} onChange={setQ} />
      <PagedList list={list} empty={q ? <NoMatch /> : none}>
        {(rows) => (
          <DataTable
            label={t("adminNav::sellers")}
            rows={rows}
            rowKey={({ id }) => id}
            columns={[
              {
                header: t("admin::seller"),
                bare: true,
                cell: ({ id, name }) => <Link to={adminPaths.seller(id)}>{name}</Link>,
              },
              { header: t("adminSellers::kind"), cell: ({ kind }) => t(SELLER_KINDS[kind]) },
              { header: t("register::city"), cell: ({ business }) => business.city },
              { header: t("adminNav::moderation"), cell: (seller) => <ModerationBadge seller={seller} /> },
            ]}
          />
        )}
      </PagedList>
    </>
  );
}
