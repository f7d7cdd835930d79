import { IconCalendarUser } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { ContactCard } from "@/features/staff/public/contact-card";
import { useDuties } from "@/features/staff/public/duties";
import { sellerPaths } from "@/lib/console-paths";
import { ButtonLink } from "@/ui/button";
import { PagedList } from "@/ui/console/paged-list";
import { DataTable } from "@/ui/data-table";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { VehicleFacts } from "@/ui/vehicle-facts";
import { useExpectedVisits } from "./api/visits";
import { LotLink } from "./lot-link";
import { useSlotFormat } from "./use-slot-format";

export function VisitsPage() {
  const { t } = useTranslation();
  const { may } = useDuties();
  const { timeZone } = useSellerOverview();
  const formatSlot = useSlotFormat();
  const list = useExpectedVisits();

  return (
    <>
      <PageHead title={t("sellerNav::visits")} intro={t("deskVisits::intro", { zone: timeZone })} />
      <PagedList
        list={list}
        empty={
          <EmptyState icon={IconCalendarUser} title={t("deskVisits::none")} text={t("deskVisits::noneText")}>
            {may("seeLots") && (
              <ButtonLink variant="dark" to={sellerPaths.lots}>
                {t("desk::showAll")}
              </ButtonLink>
            )}
          </EmptyState>
        }
      >
        {(visits) => (
          <DataTable
            label={t("sellerNav::visits")}
            rows={visits}
            rowKey={({ visit, visitor }) => `${visit.slotId}/${visitor.clientId}`}
            columns={[
              {
                header: t("deskSlots::slot"),
                bare: true,
                cell: ({ visit }) => <strong>{formatSlot(visit)}</strong>,
              },
              {
                header: t("desk::lot"),
                bare: true,
                cell: ({ visit, productName, vehicle }) => (
                  <>
                    <LotLink productId={visit.productId} name={productName} />
                    <VehicleFacts vehicle={vehicle} />
                  </>
                ),
              },
              {
                header: t("deskVisits::visitor"),
                bare: true,
                cell: ({ visitor }) => <ContactCard contact={visitor} brief />,
              },
            ]}
          />
        )}
      </PagedList>
    </>
  );
}
