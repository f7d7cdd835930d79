import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Aside } from "@/ui/console/table/cells";
import type { Column } from "@/ui/console/table/column";
import { vehicleText } from "@/ui/vehicle-facts";
import type { BoardRow } from "../api/models";
import { BidsCell, EndCell, PriceCell, StateCell } from "../table/lot-cells";

export function useLotName(): (row: BoardRow) => string {
  const formats = useFormats();
  return ({ card }) => [card.productName, vehicleText(card.vehicle, formats)].filter(Boolean).join(" · ");
}

/** The columns that a table of lots chooses from. One that can be sorted has the id of the server's order. */
export function useLotColumns() {
  const { t } = useTranslation();
  const { number } = useFormats();
  const nameOf = useLotName();
  return {
    name: {
      id: "name",
      header: t("lotBoard::lot"),
      value: nameOf,
      cell: ({ card }) => (
        <>
          {card.productName}
          <Aside>{card.vehicle?.version}</Aside>
        </>
      ),
    },
    year: {
      id: "year",
      header: t("attribute::year"),
      width: 4,
      value: ({ card }) => card.vehicle?.year,
    },
    mileage: {
      id: "mileage",
      header: t("attribute::mileage"),
      width: 6.75,
      value: ({ card }) => card.vehicle?.mileage,
      cell: ({ card: { vehicle } }) => vehicle?.mileage != null && `${number(vehicle.mileage)}\u00a0km`,
    },
    reference: {
      id: "reference",
      header: t("lotField::reference"),
      width: 5.25,
      shown: "wide",
      value: ({ reference }) => reference,
    },
    seller: {
      id: "seller",
      header: t("admin::seller"),
      width: 8,
      shown: "wide",
      sortable: false,
      value: ({ card }) => card.sellerName,
    },
    town: {
      id: "town",
      header: t("lotField::city"),
      width: 5.75,
      shown: "wide",
      value: ({ card }) => card.city,
    },
    day: {
      id: "dayNumber",
      header: t("lotTable::day"),
      width: 7,
      shown: "wide",
      value: ({ saleDay, dayNumber }) => saleDay && [dayNumber, saleDay.title].filter(Boolean).join(" · "),
    },
    rank: {
      id: "dayNumber",
      header: t("lotAction::dayNumber"),
      width: 4,
      shown: "wide",
      value: ({ dayNumber }) => dayNumber,
    },
    state: { id: "state", header: t("lotBoard::stage"), width: 8.5, cell: (row) => <StateCell row={row} /> },
    end: {
      id: "endDate",
      header: t("listColumns::end"),
      kind: "date",
      width: 7.25,
      shown: "wide",
      value: ({ card }) => card.saleState.endDate,
      cell: (row) => <EndCell row={row} />,
    },
    bids: {
      id: "bids",
      header: t("listColumns::bids"),
      kind: "number",
      width: 4.75,
      shown: "wide",
      sortable: true,
      cell: (row) => <BidsCell row={row} />,
    },
    price: {
      id: "price",
      header: t("lotBoard::price"),
      kind: "money",
      width: 5.5,
      prominent: true,
      sortable: true,
      cell: (row) => <PriceCell row={row} />,
    },
  } satisfies Record<string, Column<BoardRow>>;
}
