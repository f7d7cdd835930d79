import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { type Vehicle, vehicleText } from "../../vehicle-facts";
import { LotName } from "./cells";
import type { Column } from "./column";

interface NamedLot {
  productName: string;
  vehicle?: Vehicle | null;
  /** Set when the row is about this whole day, which is then named in place of the lot. */
  saleDay?: { id: number; title: string } | null;
}

/** The column of the lot that each row is about, that lot as a text, and a filter on whole days. */
export function useLotColumn<Row>(lotOf: (row: Row) => NamedLot) {
  const { t } = useTranslation();
  const formats = useFormats();
  function subjectOf(row: Row) {
    const { productName, vehicle, saleDay } = lotOf(row);
    return saleDay
      ? { name: t("listColumns::wholeDay", { title: saleDay.title }) }
      : { name: productName, vehicle };
  }
  function lotText(row: Row): string {
    const { name, vehicle } = subjectOf(row);
    return [name, vehicleText(vehicle, formats)].filter(Boolean).join(" · ");
  }
  const lotColumn: Column<Row> = {
    id: "lot",
    header: t("desk::lot"),
    value: lotText,
    cell: (row) => <LotName {...subjectOf(row)} />,
  };
  const dayColumn: Column<Row> = {
    id: "journee",
    header: t("listColumns::saleDay"),
    shown: "never",
    value: (row) => lotOf(row).saleDay?.title,
    facet: (row) => lotOf(row).saleDay?.id,
  };
  return { lotColumn, dayColumn, lotText };
}
