import { IconEye } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import { EmptyState } from "@/ui/empty-state";
import { Pending } from "@/ui/pending";
import { removeViewing, useDayViewings } from "../api/visits";
import { SlotTable } from "../slot-table";
import { ViewingDialog } from "../viewing-dialog";

/** The slots at which a sale day's lots can be seen, with who is coming. */
export function DayViewings({ day }: { day: Schemas["OwnSaleDay"] }) {
  const { t } = useTranslation();
  const viewings = useDayViewings(day.id);
  const [step, setStep] = useState<"offering" | "offered">();
  const slots = viewings.data;

  return (
    <>
      <div className={layout.spread}>
        <p className={layout.note}>{t("dayViewing::intro")}</p>
        <Button size="small" onClick={() => setStep("offering")}>
          {t("dayViewing::offer")}
        </Button>
      </div>
      {step === "offered" && (
        <Callout tone="good" role="status">
          {t("dayViewing::offered")}
        </Callout>
      )}
      {!slots && <Pending query={viewings} height="8rem" />}
      {slots?.length === 0 && <EmptyState icon={IconEye} title={t("dayViewing::none")} />}
      {slots && slots.length > 0 && (
        <SlotTable slots={slots} remove={(slotId) => removeViewing(day.id, slotId)} />
      )}
      {step === "offering" && (
        <ViewingDialog
          day={day}
          onOffered={() => setStep("offered")}
          onClose={() => setStep((now) => (now === "offering" ? undefined : now))}
        />
      )}
    </>
  );
}
