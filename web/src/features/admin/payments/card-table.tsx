import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import layout from "@/ui/console/console.module.css";
import { StatusBadge, type StatusLook } from "@/ui/console/status-badges";
import { DataTable } from "@/ui/data-table";
import styles from "../admin.module.css";
import type { CardAttempt } from "../models";
import { ClientLink, LotLink } from "../record-links";
import { SmallButton } from "../small-button";
import { CardNote } from "./card-note";
import { CARD_KINDS } from "./card-words";

export interface CardLine
  extends Pick<CardAttempt, "reference" | "amount" | "clientId" | "productId" | "date" | "note"> {
  key: string | number;
  kind: keyof typeof CARD_KINDS;
  look: StatusLook;
  /** Left out when nothing remains to decide. */
  settle?(): void;
}

export function CardTable({ label, lines }: { label: string; lines: CardLine[] }) {
  const { t } = useTranslation();
  const formats = useFormats();
  return (
    <DataTable
      label={label}
      rows={lines}
      rowKey={({ key }) => key}
      columns={[
        {
          header: t("admin::reference"),
          bare: true,
          cell: ({ kind, reference, date }) => (
            <>
              <strong>{t(CARD_KINDS[kind])}</strong>
              <p className={layout.typed}>{reference}</p>
              <p className={layout.note}>{formats.shortDateTime(date)}</p>
            </>
          ),
        },
        {
          header: t("admin::detail"),
          cell: ({ productId, clientId }) => (
            <div className={styles.figure}>
              <p>
                <LotLink id={productId} />
              </p>
              <p className={styles.below}>
                <ClientLink id={clientId} />
              </p>
            </div>
          ),
        },
        {
          header: t("admin::status"),
          cell: ({ look, note }) => (
            <div className={layout.lines}>
              <StatusBadge {...look} />
              <CardNote note={note} />
            </div>
          ),
        },
        {
          header: t("admin::amount"),
          align: "end",
          cell: ({ amount }) => <strong className={styles.figure}>{formats.money(amount)}</strong>,
        },
        {
          header: t("admin::actions"),
          align: "end",
          bare: true,
          cell: ({ settle }) =>
            settle && <SmallButton onClick={settle}>{t("adminCards::settle")}</SmallButton>,
        },
      ]}
    />
  );
}
