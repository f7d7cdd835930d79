import type { TFunction } from "i18next";
import type { Schemas } from "@/lib/api/models";
import type { Formats } from "@/lib/i18n/formats";
import { Badge } from "@/ui/badge";
import type { Column } from "@/ui/console/table/column";
import type { Transfer } from "../api/transfers";
import { doubtsAbout, gapOf, pileOf } from "./matching";

const PILE_LOOKS = {
  sure: { label: "deskMatch::sure", tone: "good" },
  doubtful: { label: "deskMatch::doubtful", tone: "warning" },
  unknown: { label: "deskMatch::unknown", tone: "neutral" },
} as const;

const basketsOf = ({ baskets, proposals }: Transfer) => proposals[0]?.baskets ?? baskets;

export const payerOf = (t: TFunction, { payer, label, isFromStatement }: Transfer): string =>
  payer || (isFromStatement ? label || t("deskTransfers::noPayer") : t("deskTransfers::typed"));

export function transferColumns(
  t: TFunction,
  formats: Formats,
  status: Schemas["TransferStatus"],
): Column<Transfer>[] {
  const days = new Intl.DateTimeFormat(formats.culture, { dateStyle: "short", timeZone: "UTC" });
  const buyer: Column<Transfer>[] = [
    {
      id: "nom",
      header: t("deskSales::buyer"),
      width: 11,
      value: (transfer) => basketsOf(transfer)[0]?.buyerName,
    },
    {
      id: "virement",
      header: t("deskBaskets::basket"),
      width: 10,
      shown: status === "recorded" ? "wide" : "never",
      value: (transfer) =>
        basketsOf(transfer)
          .map(({ reference }) => reference)
          .join(", "),
    },
  ];
  const verdict: Column<Transfer> = {
    id: "rapprochement",
    header: t("deskMatch::title"),
    width: 11.5,
    value: (transfer) => t(PILE_LOOKS[pileOf(transfer)].label),
    facet: pileOf,
    cell(transfer) {
      const {
        amount,
        proposals: [best],
      } = transfer;
      const { label, tone } = PILE_LOOKS[pileOf(transfer)];
      const doubt = best && doubtsAbout(amount, best)[0];
      return (
        <Badge tone={tone}>
          {t(doubt ?? label, { amount: formats.money(gapOf(amount, best?.amountDue ?? 0).by) })}
        </Badge>
      );
    },
  };
  return [
    { id: "emetteur", header: t("deskTransfers::payer"), value: (transfer) => payerOf(t, transfer) },
    { id: "libelle", header: t("deskTransfers::label"), shown: "wide", value: ({ label }) => label },
    {
      id: "date",
      header: t("statement::date"),
      width: 6,
      value: ({ date }) => date,
      cell: ({ date }) => days.format(new Date(date)),
    },
    ...(status === "ignored" ? [] : buyer),
    ...(status === "unmatched" ? [verdict] : []),
    {
      id: "montant",
      header: t("statement::amount"),
      kind: "money",
      width: 7,
      prominent: true,
      summed: true,
      value: ({ amount }) => amount,
    },
  ];
}
