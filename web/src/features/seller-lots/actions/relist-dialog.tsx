import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { Checkbox } from "@/ui/checkbox";
import { TextField } from "@/ui/field";
import { useForm } from "@/ui/form/use-form";
import type { LotAction } from "../api/lot-actions";
import { ActionDialog, type ActionFrame } from "../public/action-dialog";
import { DayChoiceFields, useDayChoice } from "./day-choice";
import { PriceFields } from "./price-fields";
import { BLANK_PRICES, priceProblem, repricingOf } from "./price-rule";
import { useMoment } from "./use-moment";

interface Props {
  frame: ActionFrame<LotAction>;
  isOneLot: boolean;
  mayHaveOffers: boolean;
}

export function RelistDialog({ frame, isOneLot, mayHaveOffers }: Props) {
  const { t } = useTranslation();
  const { culture } = useFormats();
  const { seller, offersToAnswer } = useSellerOverview();
  const day = useDayChoice();
  const moment = useMoment();
  const [publish, setPublish] = useState(true);
  const blank = { ...BLANK_PRICES, ...day.blank, day: isOneLot ? "" : day.blank.day, endDate: "" };
  const form = useForm(blank, (values) => ({
    ...day.check(values),
    amount: priceProblem(values, culture),
    endDate: values.day || !values.endDate ? undefined : moment.checkEnd(values.endDate),
  }));
  const { values } = form;
  const when = () => (values.day ? { day: day.targetOf(values) } : { endDate: values.endDate || undefined });

  return (
    <ActionDialog
      frame={frame}
      guard={form.onSubmit}
      action={() => ({ relist: { prices: repricingOf(values, culture), publish, ...when() } })}
      words={{ not_found: "lotObjection::dayRemoved" }}
    >
      {mayHaveOffers && offersToAnswer > 0 && (
        <Callout tone="warning">{t("lotAction::endsOffers", { total: offersToAnswer })}</Callout>
      )}
      <PriceFields form={form} label={t("price::opening")} hint={t("lotAction::samePrice")} withReserve />
      <DayChoiceFields form={form} optional />
      {!values.day && (
        <TextField
          label={t("sale::end")}
          {...moment.input}
          hint={`${t("lotAction::inAWeek")} ${moment.input.hint}`}
          {...form.field("endDate")}
        />
      )}
      <Checkbox
        label={t(seller.isModerated ? "lotBoard::submit" : "lotAction::publishNow")}
        hint={t("lotAction::otherwiseDrafts")}
        checked={publish}
        onChange={({ target }) => setPublish(target.checked)}
      />
    </ActionDialog>
  );
}
