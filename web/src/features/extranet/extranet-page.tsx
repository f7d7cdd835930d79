import { IconGavel } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { LotGrid } from "@/features/catalogue/public/lot-grid";
import { errorCode } from "@/lib/api/envelope";
import { classNames } from "@/lib/class-names";
import { paths } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { usePageNumber } from "@/lib/use-page-number";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { Pages } from "@/ui/pages";
import { Pending } from "@/ui/pending";
import { useExtranetLots } from "./api/use-extranet-lots";
import styles from "./extranet.module.css";
import { ExtranetNotAuthorized, ExtranetNotConnected } from "./page-errors";
import { SellerMark } from "./seller-mark";
import { type Seller, WithSeller } from "./with-seller";

export function ExtranetPage() {
  const loggedIn = useLoginId() !== null;
  return (
    <WithSeller>
      {(seller) => (loggedIn ? <Sales seller={seller} /> : <ExtranetNotConnected seller={seller} />)}
    </WithSeller>
  );
}

function Sales({ seller }: { seller: Seller }) {
  const { t } = useTranslation();
  const page = usePageNumber();
  const query = useExtranetLots(seller.slug, page);
  const { data, error } = query;
  if (errorCode(error) === "extranet_not_authorized") return <ExtranetNotAuthorized seller={seller} />;
  if (errorCode(error) === "extranet_not_connected") return <ExtranetNotConnected seller={seller} />;

  return (
    <div className={classNames("page-width", styles.page)}>
      <SellerMark seller={seller} />
      <PageHead title={t("extranetPage::title")} intro={t("extranetPage::intro")} />
      {!data && <Pending query={query} height="26rem" />}
      {data?.total === 0 && (
        <EmptyState icon={IconGavel} title={t("extranetPage::empty")} text={t("extranetPage::emptyText")} />
      )}
      {data && (
        <>
          <h2 className="visually-hidden">{t("catalogue::title")}</h2>
          <LotGrid lots={data.value} />
          <Pages page={page} pages={data.totalPage} pathOf={(next) => paths.extranet(seller.slug, next)} />
        </>
      )}
    </div>
  );
}
