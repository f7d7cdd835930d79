import { useTranslation } from "react-i18next";
import { Link, useParams } from "react-router";
import { useProduct } from "@/features/catalogue/api/use-product";
import { LotNotFound } from "@/features/catalogue/public/lot-not-found";
import { errorCode } from "@/lib/api/envelope";
import type { Product } from "@/lib/api/models";
import { useExtranetFrame } from "@/lib/extranet-frame";
import { positiveInteger } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { Card } from "@/ui/card";
import { Column } from "@/ui/column";
import { PageHead } from "@/ui/page-head";
import { Pending } from "@/ui/pending";
import { Picture } from "@/ui/picture";
import { Stepper } from "@/ui/stepper";
import { VehicleFacts } from "@/ui/vehicle-facts";
import { AccountStep } from "./account-step";
import { useVisitOffer } from "./api/visits";
import { BookingStep } from "./booking-step";
import styles from "./visits.module.css";

export function VisitPage() {
  const productId = positiveInteger(useParams().productId);
  return productId ? <Loader key={productId} productId={productId} /> : <LotNotFound />;
}

function Loader({ productId }: { productId: number }) {
  const query = useProduct(productId);
  const { data: product, error } = query;
  if (errorCode(error) === "product_not_found") return <LotNotFound />;
  if (product) return <Wizard product={product} />;
  return (
    <Column wide>
      <Pending query={query} height="32rem" titleAs="h1" />
    </Column>
  );
}

function Wizard({ product }: { product: Product }) {
  const { t } = useTranslation();
  const loggedIn = useLoginId() !== null;
  const query = useVisitOffer(product.productId);
  const { data: offer } = query;
  useExtranetFrame(product.isPrivate ? product.sellerSlug : undefined);
  const steps = [
    { title: t("visitBooking::accountStep"), subtitle: t("visitBooking::oneMinute") },
    { title: t("visitBooking::bookingStep"), subtitle: t("visitBooking::oneMinute") },
  ];
  // Nobody should open an account only to learn that there is nothing to book.
  const needsAccount = !loggedIn && offer?.slots.some(({ placesLeft }) => placesLeft > 0);

  return (
    <Column wide>
      <PageHead title={t("visitBooking::title", { name: product.name })} />
      <Summary product={product} />
      <Card>
        <Stepper steps={steps} current={offer?.visit ? steps.length : Number(loggedIn)} />
      </Card>
      {!offer && <Pending query={query} height="20rem" />}
      {offer && (needsAccount ? <AccountStep /> : <BookingStep product={product} offer={offer} />)}
    </Column>
  );
}

function Summary({ product }: { product: Product }) {
  const { t } = useTranslation();
  return (
    <div className={styles.summary}>
      <Picture src={product.images[0]?.urlSmallSize} alt="" />
      <div>
        <strong>{product.name}</strong>
        <VehicleFacts vehicle={product.vehicle} />
        <p>{[product.city, product.sellerName].filter(Boolean).join(" · ")}</p>
        <Link to={product.urlsModel.productPagePath}>{t("visitBooking::seeLot")}</Link>
      </div>
    </div>
  );
}
