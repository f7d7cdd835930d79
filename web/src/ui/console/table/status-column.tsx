import type { TFunction } from "i18next";
import { StatusBadge, type StatusLook } from "../status-badges";
import type { Column } from "./column";

/** A column of badges, which is searched, sorted and exported by their words. */
export const statusColumn = <Row,>(t: TFunction, lookOf: (row: Row) => StatusLook): Column<Row> => ({
  id: "situation",
  header: t("desk::status"),
  width: 10.5,
  value: (row) => t(lookOf(row).label),
  cell: (row) => <StatusBadge {...lookOf(row)} />,
});

/** The same with a filter, for a list whose route has none. The address holds the end of the label's key. */
export const statusFilterColumn = <Row,>(t: TFunction, lookOf: (row: Row) => StatusLook): Column<Row> => ({
  ...statusColumn(t, lookOf),
  facet: (row) => lookOf(row).label.split("::").at(-1),
});
