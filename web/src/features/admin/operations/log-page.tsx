import { useTranslation } from "react-i18next";
import { Link, useSearchParams } from "react-router";
import { useFormats } from "@/lib/i18n/use-formats";
import { positiveInteger } from "@/lib/paths";
import layout from "@/ui/console/console.module.css";
import { SearchBox } from "@/ui/console/search-box";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { useUrlFilter, useUrlParam } from "@/ui/console/use-url-filter";
import { PageHead } from "@/ui/page-head";
import { useLoggedActions } from "../api/use-logged-actions";
import { Facts } from "../facts";
import type { LoggedAction } from "../models";
import { NoMatch } from "../no-match";
import { ACTION_LABELS } from "./log-actions";
import { resultOf, SubjectLinks, subjectsOf } from "./log-cells";
import { detailOf } from "./log-detail";

const TABS = ["all", "changes", "access"] as const;
const LABELS = { all: "admin::all", changes: "adminLog::changes", access: "adminLog::access" } as const;

export function LogPage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const [params] = useSearchParams();
  const [tab] = useUrlFilter("type", TABS);
  const [lot, setLot] = useUrlParam("lot");
  // No lot has the number 0, so a search that is no number finds nothing.
  const list = useLoggedActions({
    isAccess: tab === "all" ? undefined : tab === "access",
    actorId: positiveInteger(params.get("auteur")),
    clientId: positiveInteger(params.get("client")),
    productId: lot ? (positiveInteger(lot) ?? 0) : undefined,
  });

  const actorOf = (row: LoggedAction) =>
    row.actorName.trim() || t("admin::clientNumber", { id: row.actorId });
  function actorLink(row: LoggedAction) {
    const next = new URLSearchParams(params);
    next.set("auteur", String(row.actorId));
    next.delete("page");
    return <Link to={`?${next}`}>{actorOf(row)}</Link>;
  }

  return (
    <>
      <PageHead title={t("adminNav::log")} intro={t("adminLog::intro")} />
      <LoadedTable
        label={t("adminNav::log")}
        list={list}
        tabs={{
          param: "type",
          label: t("adminSellers::kind"),
          options: TABS.map((value) => ({ value, label: t(LABELS[value]) })),
        }}
        selects={[
          { param: "auteur", label: t("adminLog::actor"), options: [] },
          { param: "client", label: t("admin::client"), options: [] },
          { param: "lot", label: t("admin::lot"), options: [] },
        ]}
        tools={<SearchBox label={t("adminLog::lot")} value={lot} onChange={setLot} />}
        rowKey={({ id }) => id}
        rowName={({ action }) => t(ACTION_LABELS[action])}
        empty={<NoMatch />}
        columns={[
          {
            id: "action",
            header: t("adminLog::action"),
            value: ({ action }) => t(ACTION_LABELS[action]),
            facet: ({ action }) => action,
          },
          { id: "precision", header: t("admin::detail"), shown: "wide", value: (row) => detailOf(row, t) },
          {
            id: "objet",
            header: t("adminLog::concerns"),
            value: (row) =>
              subjectsOf(row, t)
                .map(({ name }) => name)
                .join(" · "),
            cell: (row) => <SubjectLinks {...row} />,
          },
          {
            id: "resultat",
            header: t("adminLog::result"),
            width: 8,
            value: (row) => resultOf(row, t, formats),
          },
          { id: "nom", header: t("adminLog::actor"), width: 9, value: actorOf, cell: actorLink },
          {
            id: "date",
            header: t("admin::date"),
            kind: "date",
            width: 7.5,
            prominent: true,
            value: ({ date }) => date,
          },
        ]}
        details={(row) => (
          <>
            <Facts
              facts={[
                [t("admin::date"), `${formats.day(row.date)}, ${formats.time(row.date)}`],
                [t("adminLog::actor"), actorLink(row)],
                [t("adminLog::concerns"), subjectsOf(row, t).length > 0 && <SubjectLinks {...row} />],
                [t("adminLog::result"), resultOf(row, t, formats)],
              ]}
            />
            <p className={layout.typed}>{detailOf(row, t)}</p>
          </>
        )}
      />
    </>
  );
}
