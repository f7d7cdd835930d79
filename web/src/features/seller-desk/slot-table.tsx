import { useState } from "react";
import { useTranslation } from "react-i18next";
import { ContactCard, contactName } from "@/features/staff/public/contact-card";
import type { Schemas } from "@/lib/api/models";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { Aside } from "@/ui/console/table/cells";
import type { Column } from "@/ui/console/table/column";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { wholeList } from "@/ui/console/table/use-loaded-list";
import { useSlotFormat } from "./use-slot-format";

type Row = Schemas["OwnSlot"];

const bookedOf = ({ slot }: Row) => slot.capacity - slot.placesLeft;
const namesOf = ({ visitors }: Row) => visitors.map(contactName).join(", ");

/** The slots of one lot or of a sale day, with those who have booked them. */
export function SlotTable({ slots, remove }: { slots: Row[]; remove(slotId: number): Promise<unknown> }) {
  const { t } = useTranslation();
  const formatSlot = useSlotFormat();
  const [removedId, setRemovedId] = useState<number>();
  const removed = slots.find(({ slot }) => slot.id === removedId);
  const townOf = ({ slot }: Row) => slot.viewing?.town ?? t("dayViewing::everywhere");
  const placeColumns: Column<Row>[] = [
    {
      id: "ville",
      header: t("lotField::city"),
      value: townOf,
      facet: townOf,
      cell: (row) => (
        <>
          {townOf(row)}
          <Aside>{row.slot.viewing?.address}</Aside>
        </>
      ),
    },
    {
      id: "adresse",
      header: t("lotField::address"),
      shown: "never",
      value: ({ slot }) => slot.viewing?.address,
    },
  ];

  return (
    <>
      <LoadedTable
        label={t("deskSlots::title")}
        prefix="creneaux-"
        list={wholeList(slots)}
        rowKey={({ slot }) => slot.id}
        rowName={({ slot }) => formatSlot(slot)}
        empty={null}
        columns={[
          {
            id: "date",
            header: t("deskSlots::slot"),
            kind: "date",
            width: 14,
            value: ({ slot }) => slot.startDate,
            cell: ({ slot }) => formatSlot(slot),
          },
          ...(slots.some(({ slot }) => slot.viewing) ? placeColumns : []),
          { id: "nom", header: t("deskSlots::visitors"), value: namesOf },
          {
            id: "places",
            header: t("deskSlots::places"),
            kind: "number",
            width: 9,
            prominent: true,
            summed: true,
            value: bookedOf,
            cell: (row) => `${bookedOf(row)} / ${row.slot.capacity}`,
          },
          {
            id: "actions",
            header: t("console::actions"),
            kind: "actions",
            width: 7,
            cell: ({ slot }) => (
              <Button variant="light" size="small" onClick={() => setRemovedId(slot.id)}>
                {t("action::delete")}
              </Button>
            ),
          },
        ]}
        details={({ visitors }) =>
          visitors.length === 0 ? (
            <p>{t("deskSlots::removeEmpty")}</p>
          ) : (
            visitors.map((visitor) => <ContactCard key={visitor.clientId} contact={visitor} brief />)
          )
        }
        actions={[
          {
            label: t("action::delete"),
            text: t("listActions::removeSlot"),
            preview(rows) {
              const total = rows.flatMap(({ visitors }) => visitors).length;
              return total > 0 && <Callout tone="warning">{t("listActions::lostVisits", { total })}</Callout>;
            },
            run: ({ slot }) => remove(slot.id),
          },
        ]}
      />
      {removed && (
        <ConfirmDialog
          title={t("deskSlots::removeTitle")}
          confirm={t("action::delete")}
          action={() => remove(removed.slot.id)}
          onClose={() => setRemovedId(undefined)}
        >
          <strong>{formatSlot(removed.slot)}</strong>
          {removed.visitors.length === 0 ? (
            <p>{t("deskSlots::removeEmpty")}</p>
          ) : (
            <Callout tone="warning" title={t("deskSlots::removeBooked")}>
              {namesOf(removed)}
            </Callout>
          )}
        </ConfirmDialog>
      )}
    </>
  );
}
