import type { TFunction } from "i18next";
import { contactName } from "@/features/staff/public/contact-card";
import { contactColumns } from "@/features/staff/public/contact-columns";
import { StatusBadge } from "@/ui/console/status-badges";
import { Aside } from "@/ui/console/table/cells";
import type { Column } from "@/ui/console/table/column";
import { statusColumn } from "@/ui/console/table/status-column";
import type { Actor } from "./actor";
import type { Award } from "./api/awards";
import { WAITING } from "./award-situation";
import { awardLook, GROUNDS } from "./award-wording";

interface Shown {
  actor: Actor;
  /** Money to send back is rare. While one of these rows has some, its column takes the room of the references. */
  rows: Award[];
  basketId?: number;
}

const owesBack = ({ toSendBack }: Award) => toSendBack > 0;

/** The columns that follow the lot. */
export const awardColumns = (t: TFunction, { actor, rows, basketId }: Shown): Column<Award>[] => [
  {
    id: "reference",
    header: t("statement::reference"),
    width: 5.5,
    shown:
      actor === "seller" && rows.some(({ reference }) => reference) && !rows.some(owesBack)
        ? "wide"
        : "never",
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
  {
    ...statusColumn<Award>(t, ({ purchase }) => awardLook(purchase)),
    ...(rows.some(({ purchase }) => purchase.exemption) && { width: 12.5 }),
    cell: ({ purchase }) => (
      <>
        <StatusBadge {...awardLook(purchase)} />
        <Aside>{purchase.exemption && t("deskVat::badge")}</Aside>
      </>
    ),
  },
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
    width: 7,
    shown: actor === "seller" ? "wide" : "never",
    summed: true,
    value: ({ purchase }) => purchase.amountDue || null,
  },
  {
    id: "paye",
    header: t("deskMoney::paid"),
    kind: "money",
    shown: "never",
    value: ({ purchase }) => purchase.amountPaid,
  },
  ...(rows.some(owesBack) ? [refundColumn(t)] : []),
  {
    id: "exoneration",
    header: t("deskVat::badge"),
    shown: "never",
    value: ({ purchase: { exemption } }) => exemption && t(GROUNDS[exemption.ground].label),
    facet: ({ purchase }) => purchase.exemption?.ground,
  },
  {
    id: "journee",
    header: t("listColumns::saleDay"),
    shown: "never",
    value: ({ purchase }) => purchase.saleDay?.title,
    facet: ({ purchase }) => purchase.saleDay?.id,
  },
  {
    id: "panier",
    header: t("deskBaskets::basket"),
    shown: "never",
    value: ({ purchase, buyer }) =>
      `${contactName(buyer)} · ${purchase.saleDay?.title ?? purchase.productName}`,
    // Outside a day, each lot is a basket.
    facet: ({ purchase }) => (purchase.saleDay || basketId ? purchase.basketId : null),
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

const refundColumn = (t: TFunction): Column<Award> => ({
  id: "rembourser",
  header: t("deskSales::toRefund"),
  kind: "money",
  width: 7,
  shown: "wide",
  summed: true,
  value: ({ toSendBack }) => toSendBack || null,
});

const sellerColumn = (t: TFunction): Column<Award> => ({
  id: "vendeur",
  header: t("admin::seller"),
  width: 9,
  shown: "wide",
  value: ({ purchase }) => purchase.sellerName,
  facet: ({ purchase }) => purchase.sellerId,
});
