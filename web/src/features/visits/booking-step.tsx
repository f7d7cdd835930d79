import { IconCalendarOff } from "@tabler/icons-react";
import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate, useSearchParams } from "react-router";
import { DemoMailNote } from "@/features/account/public/demo-mail-note";
import type { Product } from "@/lib/api/models";
import { paths } from "@/lib/paths";
import { ButtonLink } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { EmptyState } from "@/ui/empty-state";
import { useBookVisit, type Visit, type VisitOffer } from "./api/visits";
import { CancelVisitButton } from "./public/cancel-visit-button";
import { SlotForm } from "./slot-form";
import { placeOf, useSlotWords } from "./use-slot-words";
import styles from "./visits.module.css";

export function BookingStep({ product, offer }: { product: Product; offer: VisitOffer }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { productId } = product;
  const changing = useSearchParams()[0].has("modifier");
  const [cancelled, setCancelled] = useState(false);
  const booking = useBookVisit(productId);
  const canChoose = offer.slots.some(({ id, placesLeft }) => placesLeft > 0 && id !== offer.visit?.slotId);
  const booked = changing && canChoose ? null : offer.visit;
  const view = useFocusOnChange(booked?.slotId);

  function book(slotId: number) {
    setCancelled(false);
    booking.mutate(slotId, { onSuccess: () => navigate(paths.visit(productId), { replace: true }) });
  }

  return (
    <div ref={view} className={styles.step} tabIndex={-1}>
      {cancelled && !offer.visit && (
        <Callout tone="neutral" role="status" title={t("visitBooking::cancelled")} />
      )}
      {booked && (
        <Confirmation
          product={product}
          visit={booked}
          canChange={canChoose}
          onCancelled={() => setCancelled(true)}
        />
      )}
      {!booked && canChoose && (
        <Card title={t("visitBooking::bookingStep")}>
          {product.viewingDetails && <p className={styles.text}>{product.viewingDetails}</p>}
          <SlotForm
            offer={offer}
            back={
              offer.visit && (
                <ButtonLink variant="light" to={paths.visit(productId)}>
                  {t("action::back")}
                </ButtonLink>
              )
            }
            busy={booking.isPending}
            failure={booking.error}
            onBook={book}
          />
        </Card>
      )}
      {!booked && !canChoose && (
        <Card>
          <EmptyState
            icon={IconCalendarOff}
            title={t("visitBooking::noSlot")}
            text={t(offer.slots.length > 0 ? "visitBooking::allFull" : "visitBooking::noSlotText")}
          >
            <ButtonLink to={product.urlsModel.productPagePath}>{t("visitBooking::seeLot")}</ButtonLink>
          </EmptyState>
        </Card>
      )}
    </div>
  );
}

/** The button that booked or cancelled goes with its view. */
function useFocusOnChange(slotId: number | undefined) {
  const view = useRef<HTMLDivElement>(null);
  const shown = useRef(slotId);
  useEffect(() => {
    if (shown.current !== slotId) view.current?.focus();
    shown.current = slotId;
  }, [slotId]);
  return view;
}

interface ConfirmationProps {
  product: Product;
  visit: Visit;
  canChange: boolean;
  onCancelled(): void;
}

function Confirmation({ product, visit, canChange, onCancelled }: ConfirmationProps) {
  const { t } = useTranslation();
  const place = product.sections.find((section) => section.section === "LocationPlan");
  return (
    <Card title={t("visitBooking::booked")}>
      <Callout tone="good" title={useSlotWords().whole(visit)}>
        {visit.viewing?.address ? placeOf(visit) : place?.geolocation.formattedAddress}
        {visit.viewing && <p>{t("visitBooking::forDay")}</p>}
      </Callout>
      {product.viewingDetails && <p className={styles.text}>{product.viewingDetails}</p>}
      <p className={styles.note}>{t("visitBooking::mailed")}</p>
      <DemoMailNote />
      <div className={styles.actions}>
        {canChange && (
          <ButtonLink variant="light" size="small" to={paths.visit(product.productId, { change: true })}>
            {t("visitBooking::change")}
          </ButtonLink>
        )}
        {Date.parse(visit.endDate) > Date.now() && (
          <CancelVisitButton productId={product.productId} onCancelled={onCancelled} />
        )}
      </div>
    </Card>
  );
}
