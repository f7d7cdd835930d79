import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import { VEHICLE_PAPERS } from "@/features/catalogue/public/use-vehicle-rows";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import type { Schemas } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import type { YardLot } from "../api/pick-ups";
import { useSlotFormat } from "../use-slot-format";

const joined = (parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(" · ");

export function useYardWords() {
  const { t } = useTranslation();
  const { culture, number } = useFormats();
  const { timeZone } = useSellerOverview();
  const formatSlot = useSlotFormat();
  const days = useMemo(
    () => new Intl.DateTimeFormat(culture, { timeZone, dateStyle: "medium" }),
    [culture, timeZone],
  );
  const papers = (list: Schemas["VehiclePaper"][]) =>
    list.map((paper) => t(VEHICLE_PAPERS[paper])).join(", ");

  return {
    papers,
    day: (date: string | null | undefined) => (date ? days.format(new Date(date)) : ""),
    slot: (slot: Schemas["CollectionSlot"] | null | undefined) =>
      slot ? formatSlot({ startDate: slot.start, endDate: slot.end }) : "",
    /** What finds a lot in the yard. */
    marks: ({ purchase, reference }: YardLot) =>
      joined([
        purchase.dayNumber !== null && t("yard::number", { number: purchase.dayNumber }),
        purchase.vehicleDetails?.plate,
        reference,
      ]),
    record: ({ keys, mileage, papers: given = [], note }: Omit<Schemas["HandoverRecord"], "takenBy">) =>
      joined([
        keys != null && (keys === 0 ? t("yard::noKey") : t("yard::keys", { count: keys })),
        mileage != null && `${number(mileage)}\u00a0km`,
        papers(given),
        note,
      ]),
  };
}
