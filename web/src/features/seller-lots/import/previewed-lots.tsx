import { useTranslation } from "react-i18next";
import { useCategories } from "@/features/catalogue/api/use-categories";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { Badge } from "@/ui/badge";
import { DataTable } from "@/ui/data-table";
import type { ImportPreview } from "../api/models";
import shared from "../seller-lots.module.css";
import { useMarketFormats } from "../use-market-time";
import { fromWallTime } from "../zoned-time";

export function PreviewedLots({ lots }: Pick<ImportPreview, "lots">) {
  const { t } = useTranslation();
  const formats = useMarketFormats();
  const categories = useCategories();
  const { timeZone } = useSellerOverview();
  if (lots.length === 0) return null;

  const instant = (date: string) =>
    /(Z|[+-]\d\d:\d\d)$/.test(date)
      ? date
      : new Date(fromWallTime(date.slice(0, 16), timeZone) ?? date).toISOString();
  return (
    <>
      <h2>{t("lotImport::firstLots")}</h2>
      <DataTable
        label={t("lotImport::firstLots")}
        rows={lots}
        rowKey={({ row }) => row}
        columns={[
          {
            header: t("lotBoard::lot"),
            bare: true,
            cell: ({ lot, exists }) => (
              <>
                <strong>{lot.name}</strong> {exists && <Badge>{t("lotImport::exists")}</Badge>}
                <p className={shared.note}>{[lot.reference, lot.city].filter(Boolean).join(" · ")}</p>
              </>
            ),
          },
          {
            header: t("lotField::category"),
            cell: ({ lot }) => categories.find(({ id }) => id === lot.categoryId)?.label,
          },
          {
            header: t("price::opening"),
            align: "end",
            cell: ({ lot }) => formats.money(Number(lot.startPrice)),
          },
          { header: t("sale::end"), cell: ({ lot }) => formats.fullDate(instant(lot.endDate)) },
        ]}
      />
    </>
  );
}
