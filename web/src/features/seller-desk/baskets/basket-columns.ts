import type { TFunction } from "i18next";
import type { Column } from "@/ui/console/table/column";
import { statusFilterColumn } from "@/ui/console/table/status-column";
import type { Basket } from "../api/baskets";
import { basketLook } from "./basket-look";

export const basketColumns = (t: TFunction, nowMs: number | null): Column<Basket>[] => [
  { id: "nom", header: t("deskSales::buyer"), value: ({ buyerName }) => buyerName },
  { id: "objet", header: t("deskBaskets::subject"), shown: "wide", width: 10, value: ({ title }) => title },
  {
    id: "journee",
    header: t("listColumns::saleDay"),
    shown: "never",
    value: ({ saleDay }) => saleDay?.title,
    facet: ({ saleDay }) => saleDay?.id,
  },
  {
    id: "virement",
    header: t("statement::reference"),
    width: 10,
    shown: "wide",
    value: ({ reference }) => reference,
  },
  {
    id: "lots",
    header: t("sellerNav::lots"),
    kind: "number",
    width: 3.5,
    shown: "wide",
    summed: true,
    value: ({ lots }) => lots,
  },
  {
    id: "echeance",
    header: t("listColumns::deadline"),
    kind: "date",
    width: 7.5,
    value: ({ deadline }) => deadline,
  },
  statusFilterColumn(t, (basket) => basketLook(basket, nowMs)),
  {
    id: "total",
    header: t("deskSales::total"),
    kind: "money",
    width: 7,
    shown: "wide",
    summed: true,
    value: ({ total }) => total,
  },
  {
    id: "du",
    header: t("deskSales::amountDue"),
    kind: "money",
    width: 7,
    prominent: true,
    summed: true,
    value: ({ amountDue }) => amountDue,
  },
  {
    id: "rembourser",
    header: t("deskSales::toRefund"),
    kind: "money",
    shown: "never",
    summed: true,
    value: ({ toSendBack }) => toSendBack,
  },
];
