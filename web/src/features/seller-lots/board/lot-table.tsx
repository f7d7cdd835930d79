import { useTranslation } from "react-i18next";
import { DataTable, type TableColumn } from "@/ui/data-table";
import type { BoardRow } from "../api/models";
import { ActionsCell, NameCell, PriceCell, StageCell } from "./lot-cells";

interface Props {
  label: string;
  rows: BoardRow[];
  selector?: TableColumn<BoardRow>;
}

export function LotTable({ label, rows, selector }: Props) {
  const { t } = useTranslation();
  const columns: TableColumn<BoardRow>[] = [
    { header: t("lotBoard::lot"), bare: true, cell: (row) => <NameCell row={row} /> },
    { header: t("lotBoard::price"), align: "end", cell: (row) => <PriceCell row={row} /> },
    { header: t("lotBoard::stage"), cell: (row) => <StageCell row={row} /> },
    { header: t("console::actions"), align: "end", bare: true, cell: (row) => <ActionsCell row={row} /> },
  ];
  return (
    <DataTable
      label={label}
      rows={rows}
      rowKey={({ card }) => card.productId}
      columns={selector ? [selector, ...columns] : columns}
    />
  );
}
