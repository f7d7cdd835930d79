import { useTranslation } from "react-i18next";
import type { HistoryRow } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Badge } from "@/ui/badge";
import styles from "./history-table.module.css";

export function HistoryTable({ rows, myAlias }: { rows: HistoryRow[]; myAlias: number | null }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const zone = formats.zone(rows[0]?.date);
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th scope="col">{t("history::bidder")}</th>
          <th scope="col">
            {t("history::date")}
            {zone && ` (${zone})`}
          </th>
          <th scope="col">{t("history::amount")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ bidderAlias, amount, automatic, cancelled, recalculated, date }, rank) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: rows have no id, and two may be alike in every field
          <tr key={rank} className={cancelled ? styles.cancelled : undefined}>
            <td>
              <span className={styles.bidder}>
                {bidderAlias === myAlias ? (
                  <Badge tone="dark">{t("history::you")}</Badge>
                ) : (
                  t("history::alias", { alias: bidderAlias })
                )}
                {automatic && !recalculated && <Badge>{t("history::automatic")}</Badge>}
                {recalculated && <Badge tone="info">{t("history::recalculated")}</Badge>}
                {cancelled && <Badge tone="warning">{t("history::cancelled")}</Badge>}
              </span>
            </td>
            <td className={styles.date}>
              <time dateTime={date}>{formats.moment(date)}</time>
            </td>
            <td className={styles.amount}>
              {cancelled ? <s>{formats.money(amount)}</s> : formats.money(amount)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
