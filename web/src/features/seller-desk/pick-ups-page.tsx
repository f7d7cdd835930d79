import { IconTruckLoading } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { ContactCard } from "@/features/staff/public/contact-card";
import { PagedList } from "@/ui/console/paged-list";
import { DataTable } from "@/ui/data-table";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { type Award, useAwards } from "./api/awards";
import styles from "./desk.module.css";
import { LotLink } from "./lot-link";
import { PickUpCodeForm } from "./pick-up-code-form";
import { PickUpHandover } from "./pick-up-handover";

export function PickUpsPage() {
  const { t } = useTranslation();
  const list = useAwards("seller", { status: "paid" });
  const [found, setFound] = useState<{ code: string; award: Award }>();
  const [hasServed, setHasServed] = useState(false);

  function next() {
    setFound(undefined);
    setHasServed(true);
  }

  return (
    <>
      <PageHead title={t("sellerNav::pickUps")} intro={t("deskPickUps::intro")} />
      <div className={styles.counter}>
        {found ? (
          <PickUpHandover {...found} onNext={next} />
        ) : (
          <PickUpCodeForm focused={hasServed} onFound={(award, code) => setFound({ award, code })} />
        )}
      </div>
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
                  <LotLink productId={purchase.productId} name={purchase.productName} />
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
