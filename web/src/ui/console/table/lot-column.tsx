import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { type Vehicle, vehicleText } from "../../vehicle-facts";
import { LotName } from "./cells";
import type { Column } from "./column";

interface NamedLot {
  productName: string;
  vehicle?: Vehicle | null;
}

/** The column of the lot that each row is about, and that lot as a text. */
export function useLotColumn<Row>(lotOf: (row: Row) => NamedLot) {
  const { t } = useTranslation();
  const formats = useFormats();
  function lotText(row: Row): string {
    const { productName, vehicle } = lotOf(row);
    return [productName, vehicleText(vehicle, formats)].filter(Boolean).join(" · ");
  }
  const lotColumn: Column<Row> = {
    id: "lot",
    header: t("desk::lot"),
    value: lotText,
    cell: (row) => <LotName name={lotOf(row).productName} vehicle={lotOf(row).vehicle} />,
  };
  return { lotColumn, lotText };
}
