import { IconCalendarPlus } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { ContactCard, contactName } from "@/features/staff/public/contact-card";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { EmptyState } from "@/ui/empty-state";
import {
  type OfferedSlot,
  removeCollectionSlots,
  useCollectionSlots,
  usePickUps,
  type YardLot,
} from "../api/pick-ups";
import { LotTitle } from "./lot-title";
import { SlotPlanDialog } from "./slot-plan-dialog";
import { useDayTitles } from "./use-day-titles";
import { useOutcome } from "./use-outcome";
import { useYardWords } from "./use-yard-words";

type Booking = { buyer: YardLot["buyer"]; lots: YardLot[] };

/** A slot only counts its bookings. Who made them is told by the lots that wait. */
function bookingsBySlot(lots: YardLot[]): Map<number, Booking[]> {
  const bySlot = new Map<number, Booking[]>();
  for (const lot of lots) {
    const slot = lot.purchase.collection?.slot;
    if (!slot) continue;
    const bookings = bySlot.get(slot.id) ?? [];
    const his = bookings.find(({ buyer }) => buyer.clientId === lot.buyer.clientId);
    if (his) his.lots.push(lot);
    else bySlot.set(slot.id, [...bookings, { buyer: lot.buyer, lots: [lot] }]);
  }
  return bySlot;
}

export function CollectionSlots() {
  const { t } = useTranslation();
  const words = useYardWords();
  const list = useCollectionSlots();
  const waiting = usePickUps().rows ?? [];
  const days = useDayTitles(waiting);
  const { tell, outcome } = useOutcome();
  const [isOffering, setOffering] = useState(false);
  const [asked, setAsked] = useState<{ rows: OfferedSlot[]; clear?(): void }>();

  const bookings = bookingsBySlot(waiting);
  const bookingsOf = ({ id }: OfferedSlot) => bookings.get(id) ?? [];
  const townOf = ({ town }: OfferedSlot) => town ?? t("yardSlots::everyTown");
  const dayOf = ({ saleDayId }: OfferedSlot) =>
    saleDayId === null
      ? t("yardSlots::everyDay")
      : (days.get(saleDayId) ?? t("yard::number", { number: saleDayId }));
  const askedIds = new Set(asked?.rows.map(({ id }) => id));
  // From the list as it is now, since a buyer may book while the dialog is open.
  const lost = (list.rows ?? []).reduce((sum, { id, booked }) => sum + (askedIds.has(id) ? booked : 0), 0);

  async function remove() {
    const { done, refused } = await removeCollectionSlots([...askedIds]);
    const kept = refused.filter(({ errorCode }) => errorCode !== "not_found").length;
    asked?.clear?.();
    tell(
      t("yardSlots::removed", { number: done.length }),
      kept > 0 ? t("yardSlots::kept", { number: kept }) : undefined,
    );
  }

  return (
    <>
      <div className={layout.spread}>
        <p className={layout.note}>{t("yardSlots::intro")}</p>
        <Button variant="dark" size="small" onClick={() => setOffering(true)}>
          {t("deskSlots::offer")}
        </Button>
      </div>
      {outcome}
      <LoadedTable<OfferedSlot>
        label={t("yardSlots::title")}
        list={list}
        rowKey={({ id }) => id}
        rowName={words.slot}
        columns={[
          {
            id: "date",
            header: t("deskSlots::slot"),
            kind: "date",
            width: 14,
            value: ({ start }) => start,
            cell: words.slot,
          },
          {
            id: "nom",
            header: t("sellerNav::buyers"),
            value: (slot) =>
              bookingsOf(slot)
                .map(({ buyer }) => contactName(buyer))
                .join(", "),
          },
          { id: "ville", header: t("lotField::city"), width: 10, value: townOf, facet: townOf },
          {
            id: "journee",
            header: t("listColumns::saleDay"),
            width: 12,
            shown: "wide",
            value: dayOf,
            facet: ({ saleDayId }) => saleDayId ?? "toutes",
          },
          {
            id: "places",
            header: t("yardSlots::bookings"),
            kind: "number",
            width: 8,
            prominent: true,
            summed: true,
            value: ({ booked }) => booked,
            cell: ({ booked, capacity }) => `${booked} / ${capacity}`,
          },
        ]}
        details={(slot) => (
          <>
            {slot.booked === 0 && <p>{t("yardSlots::free")}</p>}
            {bookingsOf(slot).map(({ buyer, lots }) => (
              <div key={buyer.clientId} className={layout.stack}>
                <ContactCard contact={buyer} brief />
                {lots.map((lot) => (
                  <LotTitle key={lot.purchase.productId} lot={lot} />
                ))}
              </div>
            ))}
            <Button variant="light" size="small" onClick={() => setAsked({ rows: [slot] })}>
              {t("action::delete")}
            </Button>
          </>
        )}
        actions={[{ label: t("action::delete"), open: (rows, clear) => setAsked({ rows, clear }) }]}
        empty={<EmptyState icon={IconCalendarPlus} title={t("yardSlots::none")} />}
      />
      {isOffering && (
        <SlotPlanDialog
          days={days}
          towns={[...new Set(waiting.flatMap(({ purchase }) => purchase.collection?.town || []))].sort()}
          onAdded={(number) => tell(t("yardSlots::added", { number }))}
          onClose={() => setOffering(false)}
        />
      )}
      {asked && (
        <ConfirmDialog
          title={t("yardSlots::remove", { count: asked.rows.length })}
          confirm={t("action::delete")}
          action={remove}
          onClose={() => setAsked(undefined)}
        >
          {lost > 0 ? (
            <Callout tone="warning" title={t("yardSlots::lost", { number: lost })}>
              {t("yardSlots::told")}
            </Callout>
          ) : (
            <p>{t("yardSlots::free")}</p>
          )}
        </ConfirmDialog>
      )}
    </>
  );
}
