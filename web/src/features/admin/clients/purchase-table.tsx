import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useFormats } from "@/lib/i18n/use-formats";
import layout from "@/ui/console/console.module.css";
import { AWARD_STATUSES, StatusBadge } from "@/ui/console/status-badges";
import { DataTable } from "@/ui/data-table";
import { VehicleFacts } from "@/ui/vehicle-facts";
import type { ClientFile } from "../models";

export function PurchaseTable({ purchases }: { purchases: ClientFile["purchases"] }) {
  const { t } = useTranslation();
  const formats = useFormats();
  return (
    <DataTable
      label={t("adminClients::purchases")}
      rows={purchases}
      rowKey={({ productId }) => productId}
      columns={[
        {
          header: t("admin::lot"),
          bare: true,
          cell: ({ productPageUrl, productName, vehicle, sellerName }) => (
            <>
              <Link to={productPageUrl}>{productName}</Link>
              <VehicleFacts vehicle={vehicle} />
              <p className={layout.note}>{sellerName}</p>
            </>
          ),
        },
        { header: t("admin::date"), cell: ({ date }) => formats.day(date) },
        { header: t("admin::status"), cell: ({ status }) => <StatusBadge {...AWARD_STATUSES[status]} /> },
        {
          header: t("admin::amount"),
          align: "end",
          cell: ({ cost, amountDue }) => (
            <>
              <strong>{formats.money(cost.total)}</strong>
              {amountDue > 0 && (
                <p className={layout.note}>{t("adminClients::due", { amount: formats.money(amountDue) })}</p>
              )}
            </>
          ),
        },
      ]}
    />
  );
}
