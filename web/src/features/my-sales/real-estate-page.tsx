import { IconHome } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { usePurchases } from "@/features/payment/api/use-purchases";
import type { Purchase } from "@/lib/api/models";
import { paths } from "@/lib/paths";
import { usePageNumber } from "@/lib/use-page-number";
import { LiveIndicator } from "@/live/live-indicator";
import { PageHead } from "@/ui/page-head";
import { Pages } from "@/ui/pages";
import { Pending } from "@/ui/pending";
import { type PropertySale, usePropertySales } from "./api/use-my-sales";
import { idOf, isOver } from "./desk-rows";
import { NothingYet } from "./nothing-yet";
import { PropertySteps } from "./property-steps";
import { SaleRows } from "./sale-rows";
import { useSteadyOrder } from "./use-steady-order";

const PAGE_SIZE = 10;

const steps = (purchase: Purchase | undefined, row: PropertySale) => (
  <PropertySteps row={row} purchase={purchase} />
);

export function RealEstatePage() {
  const { t } = useTranslation();
  const page = usePageNumber();
  const query = usePropertySales();
  const { data } = query;
  const running = useSteadyOrder(data?.filter((row) => !isOver(row)) ?? []);
  const rows = [...running, ...(data?.filter(isOver).toReversed() ?? [])];
  const shown = rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  const purchases = usePurchases(shown.filter(isOver).map(idOf)).data;

  return (
    <>
      <PageHead title={t("realEstate::title")}>
        <LiveIndicator />
      </PageHead>
      {!data && <Pending query={query} height="20rem" />}
      {data?.length === 0 && (
        <NothingYet
          icon={IconHome}
          title={t("realEstate::emptyTitle")}
          text={t("realEstate::emptyText")}
          sales={paths.realEstateSales()}
        />
      )}
      <SaleRows title={t("myBids::ongoing")} rows={shown.filter((row) => !isOver(row))} footerOf={steps} />
      <SaleRows
        title={t("realEstate::ended")}
        rows={shown.filter(isOver)}
        purchases={purchases}
        footerOf={steps}
      />
      {data && <Pages page={page} pages={Math.ceil(rows.length / PAGE_SIZE)} pathOf={paths.myRealEstate} />}
    </>
  );
}
