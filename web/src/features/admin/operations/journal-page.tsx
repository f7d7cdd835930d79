import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import layout from "@/features/console/console.module.css";
import { DataTable } from "@/features/console/data-table";
import { PagedList } from "@/features/console/paged-list";
import { adminPaths } from "@/features/console/paths";
import { SearchBox } from "@/features/console/search-box";
import { useUrlParam } from "@/features/console/use-url-filter";
import { classNames } from "@/lib/class-names";
import { useFormats } from "@/lib/i18n/use-formats";
import { positiveInteger, withQuery } from "@/lib/paths";
import { PageHead } from "@/ui/page-head";
import styles from "../admin.module.css";
import { useLoggedActions } from "../api/use-logged-actions";
import { NoMatch } from "../no-match";
import { LotLink } from "../record-links";
import { SmallButton } from "../small-button";
import { ACTION_LABELS } from "./journal-actions";

export function JournalPage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const [actor, setActor] = useUrlParam("auteur");
  const [lot, setLot] = useUrlParam("lot");
  const actorId = positiveInteger(actor);
  // No lot has the number 0, so a search that is no number finds nothing.
  const list = useLoggedActions({ actorId, productId: lot ? (positiveInteger(lot) ?? 0) : undefined });

  return (
    <>
      <PageHead title={t("adminNav::journal")} intro={t("adminJournal::intro")} />
      <div className={layout.row}>
        <SearchBox label={t("adminJournal::lot")} value={lot} onChange={setLot} />
        {actorId && <SmallButton onClick={() => setActor("")}>{t("adminJournal::everyone")}</SmallButton>}
      </div>
      <PagedList list={list} empty={<NoMatch />}>
        {(rows) => (
          <DataTable
            label={t("adminNav::journal")}
            rows={rows}
            rowKey={({ id }) => id}
            columns={[
              {
                header: t("adminJournal::action"),
                bare: true,
                cell: ({ action, detail }) => (
                  <>
                    <strong>{t(ACTION_LABELS[action])}</strong>
                    <p className={classNames(layout.note, layout.typed)}>{detail}</p>
                  </>
                ),
              },
              {
                header: t("admin::lot"),
                cell: ({ productId }) =>
                  productId !== null && (
                    <span className={styles.figure}>
                      <LotLink id={productId} />
                    </span>
                  ),
              },
              {
                header: t("adminJournal::actor"),
                cell: (row) => (
                  <Link to={withQuery(adminPaths.log, { auteur: row.actorId, lot: lot || undefined })}>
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
