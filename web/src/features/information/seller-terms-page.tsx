import { useTranslation } from "react-i18next";
import { Link, useParams } from "react-router";
import { useSeller } from "@/features/catalogue/api/use-seller";
import { isOutage } from "@/lib/api/envelope";
import { paths } from "@/lib/paths";
import { Card } from "@/ui/card";
import { Column } from "@/ui/column";
import { LoadError } from "@/ui/load-error";
import { PageHead } from "@/ui/page-head";
import { Skeleton } from "@/ui/skeleton";
import { Prose } from "./prose";
import { NotFoundPage } from "./public/not-found-page";

export function SellerTermsPage() {
  const { t } = useTranslation();
  const { data: seller, error, refetch } = useSeller(useParams().seller ?? "");
  if (!seller && error)
    return isOutage(error) ? <LoadError titleAs="h1" onRetry={refetch} /> : <NotFoundPage />;

  return (
    <Column wide>
      {seller ? (
        <>
          <PageHead title={t("saleTerms::title")} intro={seller.sellerName} />
          <Card>
            <Prose text={seller.terms.trim() || t("saleTerms::sellerHasNone")} />
            <p>
              <Link to={paths.terms}>{t("saleTerms::readGeneral")}</Link>
            </p>
          </Card>
        </>
      ) : (
        <Skeleton height="24rem" />
      )}
    </Column>
  );
}
