import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Checkbox } from "@/ui/checkbox";
import type { TableColumn } from "@/ui/data-table";

/** The chosen lots, across pages, and the table's column that chooses them. */
export function useLotSelection<Row>(lotOf: (row: Row) => { productId: number; productName: string }) {
  const { t } = useTranslation();
  const [lots, setLots] = useState<Row[]>([]);
  const isAmong = (rows: Row[], sought: Row) =>
    rows.some((row) => lotOf(row).productId === lotOf(sought).productId);
  const choose = (rows: Row[], isChosen: boolean) =>
    setLots((current) => [...current.filter((row) => !isAmong(rows, row)), ...(isChosen ? rows : [])]);

  const box = (label: string, rows: Row[]) => (
    <Checkbox
      label={<span className="visually-hidden">{label}</span>}
      checked={rows.every((row) => isAmong(lots, row))}
      onChange={({ target }) => choose(rows, target.checked)}
    />
  );

  const column = (selectable: Row[]): TableColumn<Row> => ({
    header: t("admin::selection"),
    headerCell: selectable.length > 0 && box(t("admin::selectPage"), selectable),
    bare: true,
    cell: (row) =>
      selectable.includes(row) && box(t("admin::selectLot", { name: lotOf(row).productName }), [row]),
  });

  return { lots, setLots, choose, column };
}
