import { IconTruckLoading } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { ContactCard } from "@/features/staff/public/contact-card";
import { PagedList } from "@/ui/console/paged-list";
import { DataTable } from "@/ui/data-table";
import { EmptyState } from "@/ui/empty-state";
import { VehicleFacts } from "@/ui/vehicle-facts";
import { usePickUps } from "./api/awards";
import { LotLink } from "./lot-link";

export function WaitingPickUps() {
  const { t } = useTranslation();
  const list = usePickUps();
  return (
    <>
      <h2>{t("deskPickUps::waiting")}</h2>
      <PagedList
        list={list}
        empty={<EmptyState icon={IconTruckLoading} title={t("deskPickUps::none")} text={t("desk::live")} />}
      >
        {(awards) => (
          <DataTable
            label={t("deskPickUps::waiting")}
            rows={awards}
            rowKey={({ purchase }) => purchase.productId}
            columns={[
              {
                header: t("desk::lot"),
                bare: true,
                cell: ({ purchase }) => (
                  <>
                    <LotLink productId={purchase.productId} name={purchase.productName} />
                    <VehicleFacts vehicle={purchase.vehicle} />
                  </>
                ),
              },
              { header: t("statement::reference"), cell: ({ reference }) => reference },
              {
                header: t("deskSales::buyer"),
                bare: true,
                cell: ({ buyer }) => <ContactCard contact={buyer} brief />,
              },
            ]}
          />
        )}
      </PagedList>
    </>
  );
}
