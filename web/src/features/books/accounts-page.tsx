import { useTranslation } from "react-i18next";
import { useSaleDays } from "@/features/seller-lots/api/sale-days";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { sellerPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { ButtonLink } from "@/ui/button";
import { PageHead } from "@/ui/page-head";
import { useScope } from "./invoices/use-scope";
import { InvoiceBook } from "./public/invoice-book";

export function AccountsPage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const { seller } = useSellerOverview();
  const { saleDayId } = useScope("seller").scope;
  const days = useSaleDays();
  return (
    <>
      <PageHead title={t("books::title")} intro={t("books::platform")}>
        <ButtonLink
          variant="dark"
          size="small"
          to={saleDayId ? sellerPaths.dayReport(saleDayId) : sellerPaths.saleDays}
        >
          {t(saleDayId ? "dayReport::title" : "books::reports")}
        </ButtonLink>
      </PageHead>
      <InvoiceBook
        reader="seller"
        choices={days.data?.map(({ id, title, endDate }) => ({
          id,
          name: `${title} · ${formats.day(endDate)}`,
        }))}
        lacksChoices={days.isError}
        hasRevenueOrders={seller.kind === "authority"}
      />
    </>
  );
}
