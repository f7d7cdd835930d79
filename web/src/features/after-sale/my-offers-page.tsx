import { IconTag } from "@tabler/icons-react";
import { useId } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths, withQuery } from "@/lib/paths";
import { usePageNumber } from "@/lib/use-page-number";
import { Badge } from "@/ui/badge";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { Pages } from "@/ui/pages";
import { Pending } from "@/ui/pending";
import { Picture } from "@/ui/picture";
import { VehicleFacts } from "@/ui/vehicle-facts";
import { type OwnOffer, useMyOffers } from "./api/after-sale";
import styles from "./my-offers.module.css";
import { isOpen } from "./offer-words";
import { useOfferWords } from "./use-offer-words";

const PAGE_SIZE = 20;

/** Those that wait for him come first, and then those that wait for the seller. */
const urgency = ({ offer }: OwnOffer) => Number(isOpen(offer)) + Number(offer.status === "countered");

export function MyOffersPage() {
  const { t } = useTranslation();
  const page = usePageNumber();
  const query = useMyOffers();
  const offers = query.data?.toSorted((a, b) => urgency(b) - urgency(a));

  return (
    <>
      <PageHead title={t("myOffers::title")} intro={t("myOffers::intro")} />
      {!offers && <Pending query={query} height="20rem" />}
      {offers?.length === 0 && (
        <Card>
          <EmptyState icon={IconTag} title={t("myOffers::empty")} text={t("myOffers::emptyText")}>
            <ButtonLink to={paths.sales()}>{t("catalogue::browse")}</ButtonLink>
          </EmptyState>
        </Card>
      )}
      {offers && offers.length > 0 && (
        <>
          <div className={styles.rows}>
            {offers.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((row) => (
              <OfferRow key={row.offer.productId} row={row} />
            ))}
          </div>
          <Pages
            page={page}
            pages={Math.ceil(offers.length / PAGE_SIZE)}
            pathOf={(next) => withQuery(paths.myOffers, { page: next })}
          />
        </>
      )}
    </>
  );
}

function OfferRow({ row: { offer, card, endDate } }: { row: OwnOffer }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const nameId = useId();
  const { tone, label, text } = useOfferWords(offer);
  const isCountered = offer.status === "countered";

  return (
    <article className={styles.row} aria-labelledby={nameId}>
      <Picture src={card.productImageSmallSizeUrl} alt="" loading="lazy" />
      <div>
        <h2 id={nameId}>
          <Link to={card.productPageUrl}>{card.productName}</Link>
        </h2>
        <VehicleFacts vehicle={card.vehicle} />
        <p className={styles.facts}>
          {card.sellerName} · {formats.day(offer.date)}
        </p>
      </div>
      <div className={styles.step}>
        <p>
          <Badge tone={tone}>{label}</Badge> {text}{" "}
          {endDate && t("unsoldLot::until", { date: formats.dateTime(endDate) })}
        </p>
        {isOpen(offer) && (
          <ButtonLink
            size="small"
            variant={isCountered ? "electric" : "light"}
            to={card.productPageUrl}
            aria-describedby={nameId}
          >
            {t(isCountered ? "myOffers::answer" : "action::change")}
          </ButtonLink>
        )}
        {offer.status === "accepted" && (
          <ButtonLink size="small" variant="light" to={paths.payments}>
            {t("purchases::title")}
          </ButtonLink>
        )}
      </div>
    </article>
  );
}
