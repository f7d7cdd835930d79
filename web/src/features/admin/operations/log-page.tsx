import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { classNames } from "@/lib/class-names";
import { adminPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { positiveInteger, withQuery } from "@/lib/paths";
import layout from "@/ui/console/console.module.css";
import { FilterTabs } from "@/ui/console/filter-tabs";
import { PagedList } from "@/ui/console/paged-list";
import { SearchBox } from "@/ui/console/search-box";
import { useUrlFilter, useUrlParam } from "@/ui/console/use-url-filter";
import { DataTable } from "@/ui/data-table";
import { PageHead } from "@/ui/page-head";
import styles from "../admin.module.css";
import { useLoggedActions } from "../api/use-logged-actions";
import { NoMatch } from "../no-match";
import { SmallButton } from "../small-button";
import { ACTION_LABELS } from "./log-actions";
import { ResultCell, SubjectCell } from "./log-cells";
import { detailOf } from "./log-detail";

const TABS = ["all", "changes", "access"] as const;
const LABELS = { all: "admin::all", changes: "adminLog::changes", access: "adminLog::access" } as const;

export function LogPage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const [tab, setTab] = useUrlFilter("type", TABS);
  const [actor, setActor] = useUrlParam("auteur");
  const [lot, setLot] = useUrlParam("lot");
  const [client, setClient] = useUrlParam("client");
  const [actorId, clientId] = [positiveInteger(actor), positiveInteger(client)];
  // No lot has the number 0, so a search that is no number finds nothing.
  const list = useLoggedActions({
    isAccess: tab === "all" ? undefined : tab === "access",
    actorId,
    clientId,
    productId: lot ? (positiveInteger(lot) ?? 0) : undefined,
  });

  return (
    <>
      <PageHead title={t("adminNav::log")} intro={t("adminLog::intro")} />
      <FilterTabs
        label={t("adminLog::action")}
        options={TABS.map((value) => ({ value, label: t(LABELS[value]) }))}
        value={tab}
        onChange={setTab}
      />
      <div className={layout.row}>
        <SearchBox label={t("adminLog::lot")} value={lot} onChange={setLot} />
        {actorId && <SmallButton onClick={() => setActor("")}>{t("adminLog::everyone")}</SmallButton>}
        {clientId && <SmallButton onClick={() => setClient("")}>{t("adminLog::everyClient")}</SmallButton>}
      </div>
      <PagedList list={list} empty={<NoMatch />}>
        {(rows) => (
          <DataTable
            label={t("adminNav::log")}
            rows={rows}
            rowKey={({ id }) => id}
            columns={[
              {
                header: t("adminLog::action"),
                bare: true,
                cell: ({ action, detail }) => (
                  <>
                    <strong>{t(ACTION_LABELS[action])}</strong>
                    <p className={classNames(layout.note, layout.typed)}>{detailOf({ action, detail }, t)}</p>
                  </>
                ),
              },
              { header: t("adminLog::concerns"), cell: (row) => <SubjectCell {...row} /> },
              { header: t("adminLog::result"), cell: (row) => <ResultCell {...row} /> },
              {
                header: t("adminLog::actor"),
                cell: (row) => (
                  <Link
                    to={withQuery(adminPaths.log, {
                      auteur: row.actorId,
                      type: tab === "all" ? undefined : tab,
                      client: clientId,
                      lot: lot || undefined,
                    })}
                  >
                    {row.actorName.trim() || t("admin::clientNumber", { id: row.actorId })}
                  </Link>
                ),
              },
              {
                header: t("admin::date"),
                cell: ({ date }) => (
                  <>
                    <p className={styles.figure}>{formats.day(date)}</p>
                    <p className={layout.note}>{formats.time(date)}</p>
                  </>
                ),
              },
            ]}
          />
        )}
      </PagedList>
    </>
  );
}
