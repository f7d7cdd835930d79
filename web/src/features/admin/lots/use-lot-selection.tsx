import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Checkbox } from "@/ui/checkbox";
import type { TableColumn } from "@/ui/data-table";
import type { BoardRow } from "../models";

/** The chosen lots, across pages, and the table's column that chooses them. */
export function useLotSelection() {
  const { t } = useTranslation();
  const [lots, setLots] = useState<BoardRow[]>([]);
  const isAmong = (rows: BoardRow[], { card }: BoardRow) =>
    rows.some((row) => row.card.productId === card.productId);
  const choose = (rows: BoardRow[], isChosen: boolean) =>
    setLots((current) => [...current.filter((row) => !isAmong(rows, row)), ...(isChosen ? rows : [])]);

  const box = (label: string, rows: BoardRow[]) => (
    <Checkbox
      label={<span className="visually-hidden">{label}</span>}
      checked={rows.every((row) => isAmong(lots, row))}
      onChange={({ target }) => choose(rows, target.checked)}
    />
  );

  const column = (selectable: BoardRow[]): TableColumn<BoardRow> => ({
    header: t("admin::selection"),
    headerCell: selectable.length > 0 && box(t("admin::selectPage"), selectable),
    bare: true,
    cell: (row) =>
      selectable.includes(row) && box(t("admin::selectLot", { name: row.card.productName }), [row]),
  });

  return { lots, setLots, choose, column };
}
