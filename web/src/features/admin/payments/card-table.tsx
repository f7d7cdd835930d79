import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { StatusBadge, type StatusLook } from "@/ui/console/status-badges";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { statusFilterColumn } from "@/ui/console/table/status-column";
import type { Filter } from "@/ui/console/table/table-toolbar";
import type { LoadedList } from "@/ui/console/table/use-loaded-list";
import { Facts } from "../facts";
import type { CardAttempt } from "../models";
import { ClientLink, LotLink } from "../record-links";
import { SmallButton } from "../small-button";
import { CardNote } from "./card-note";
import { CARD_KINDS, noteText } from "./card-words";

export interface CardLine
  extends Pick<CardAttempt, "reference" | "amount" | "clientId" | "productId" | "date" | "note"> {
  key: string | number;
  kind: keyof typeof CARD_KINDS;
  look: StatusLook;
  /** Left out when nothing remains to decide. */
  settle?(): void;
}

interface Props {
  label: string;
  list: LoadedList<CardLine>;
  tabs: Filter;
  empty: ReactNode;
}

/** It has no selection, since each line is settled from what the provider's back office says of it. */
export function CardTable(props: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const settleButton = ({ settle }: CardLine) =>
    settle && <SmallButton onClick={settle}>{t("adminCards::settle")}</SmallButton>;

  return (
    <LoadedTable
      {...props}
      rowKey={({ key }) => key}
      rowName={({ kind }) => t(CARD_KINDS[kind])}
      columns={[
        {
          id: "nature",
          header: t("adminSellers::kind"),
          value: ({ kind }) => t(CARD_KINDS[kind]),
          facet: ({ kind }) => kind,
        },
        {
          id: "reference",
          header: t("admin::reference"),
          width: 11,
          shown: "wide",
          value: ({ reference }) => reference,
        },
        {
          id: "lot",
          header: t("admin::lot"),
          width: 6.5,
          value: ({ productId }) => productId,
          cell: ({ productId }) => <LotLink id={productId} />,
        },
        {
          id: "client",
          header: t("admin::client"),
          width: 7.5,
          shown: "wide",
          value: ({ clientId }) => clientId,
          cell: ({ clientId }) => <ClientLink id={clientId} />,
        },
        {
          id: "date",
          header: t("admin::date"),
          kind: "date",
          width: 7.5,
          shown: "wide",
          value: ({ date }) => date,
        },
        { ...statusFilterColumn<CardLine>(t, ({ look }) => look), width: 8.5 },
        {
          id: "note",
          header: t("admin::detail"),
          shown: "never",
          value: ({ note }) => note && noteText(note, t),
        },
        {
          id: "montant",
          header: t("admin::amount"),
          kind: "money",
          width: 6,
          prominent: true,
          summed: true,
          value: ({ amount }) => amount,
        },
        { id: "actions", header: t("admin::actions"), kind: "actions", width: 7, cell: settleButton },
      ]}
      details={(line) => (
        <>
          <p>
            <StatusBadge {...line.look} />
          </p>
          <CardNote note={line.note} />
          <Facts
            facts={[
              [t("admin::reference"), line.reference],
              [t("admin::amount"), formats.money(line.amount)],
              [t("admin::date"), formats.shortDateTime(line.date)],
            ]}
          />
          <p>
            <LotLink id={line.productId} /> · <ClientLink id={line.clientId} />
          </p>
          {settleButton(line)}
        </>
      )}
    />
  );
}
