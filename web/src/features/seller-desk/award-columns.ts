import type { TFunction } from "i18next";
import { contactColumns } from "@/features/staff/public/contact-columns";
import { AWARD_STATUSES } from "@/ui/console/status-badges";
import type { Column } from "@/ui/console/table/column";
import { statusColumn } from "@/ui/console/table/status-column";
import type { Actor } from "./actor";
import type { Award } from "./api/awards";
import { WAITING } from "./award-situation";

/** The columns that follow the lot. */
export const awardColumns = (t: TFunction, actor: Actor): Column<Award>[] => [
  {
    id: "reference",
    header: t("statement::reference"),
    width: 5.5,
    shown: actor === "seller" ? "wide" : "never",
    value: ({ reference }) => reference,
  },
  ...(actor === "admin" ? [sellerColumn(t)] : []),
  ...contactColumns<Award>(t, t("deskSales::buyer"), ({ buyer }) => buyer),
  {
    id: "date",
    header: t("statement::date"),
    kind: "date",
    width: 7.5,
    shown: actor === "seller" ? "never" : "wide",
    value: ({ purchase }) => purchase.date,
  },
  {
    id: "echeance",
    header: t("listColumns::deadline"),
    kind: "date",
    width: 7.5,
    shown: actor === "seller" ? "wide" : "never",
    value: ({ purchase }) => (WAITING.includes(purchase.status) ? purchase.deadline : null),
  },
  statusColumn(t, ({ purchase }) => AWARD_STATUSES[purchase.status]),
  {
    id: "prix",
    header: t("deskSales::price"),
    kind: "money",
    shown: "never",
    value: ({ purchase }) => purchase.cost.price,
  },
  {
    id: "total",
    header: t("deskSales::total"),
    kind: "money",
    width: 6.5,
    prominent: true,
    summed: true,
    value: ({ purchase }) => purchase.cost.total,
  },
  {
    id: "du",
    header: t("deskSales::amountDue"),
    kind: "money",
    shown: "never",
    summed: true,
    value: ({ purchase }) => (purchase.status === "awaiting_payment" ? purchase.amountDue : 0),
  },
  {
    id: "virement",
    header: t("listColumns::transferReference"),
    shown: "never",
    value: ({ purchase }) => purchase.transferReference,
  },
  {
    id: "factures",
    header: t("listColumns::invoices"),
    shown: "never",
    value: ({ purchase }) => purchase.invoices.map(({ number }) => number).join(", "),
  },
];

const sellerColumn = (t: TFunction): Column<Award> => ({
  id: "vendeur",
  header: t("admin::seller"),
  width: 9,
  shown: "wide",
  value: ({ purchase }) => purchase.sellerName,
  facet: ({ purchase }) => purchase.sellerId,
});
