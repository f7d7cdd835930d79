import { useTranslation } from "react-i18next";
import { Link, useParams } from "react-router";
import { adminPaths } from "@/lib/console-paths";
import { positiveInteger, withQuery } from "@/lib/paths";
import { PageHead } from "@/ui/page-head";
import { useSellerFile } from "../api/sellers";
import { PendingRecord } from "../pending-record";
import { BankChangeCard } from "./bank-change-card";
import { SellerDetails } from "./seller-details";
import { StaffCard } from "./staff-card";
import { StatementCard } from "./statement-card";

export function SellerPage() {
  const { t } = useTranslation();
  const query = useSellerFile(positiveInteger(useParams().id) ?? 0);
  if (!query.data) return <PendingRecord query={query} listPath={adminPaths.sellers} />;

  const { seller } = query.data;
  return (
    <>
      <PageHead title={seller.name}>
        <Link to={withQuery(adminPaths.sales, { vendeur: seller.id, etat: "all" })}>
          {t("adminSellers::lots")}
        </Link>
      </PageHead>
      <BankChangeCard seller={seller} />
      <StaffCard file={query.data} />
      <SellerDetails seller={seller} />
      <StatementCard seller={seller} />
    </>
  );
}
