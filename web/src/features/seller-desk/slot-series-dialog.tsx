import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { ApiError } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { parseInteger } from "@/lib/parse-integer";
import { Button } from "@/ui/button";
import { type ErrorWords, Failure } from "@/ui/console/failure";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { Dialog } from "@/ui/dialog";
import { TextField } from "@/ui/field";
import formStyles from "@/ui/form/form.module.css";
import { checkFilled } from "@/ui/form/form-checks";
import { type Problems, useForm } from "@/ui/form/use-form";

const USUAL = { startDate: "", durationMinutes: "30", count: "4", capacity: "2" };
type Values = typeof USUAL;

const RULES = {
  startDate: "deskSlots::startRefused",
  durationMinutes: "deskSlots::durationRange",
  count: "deskSlots::countRange",
  capacity: "deskSlots::capacityRange",
} as const;

function check(values: Values): Problems<Values> {
  const within = (name: keyof Values, least: number, most: number) => {
    const number = parseInteger(values[name].trim());
    return number >= least && number <= most ? undefined : RULES[name];
  };
  return {
    startDate: checkFilled(values.startDate),
    durationMinutes: within("durationMinutes", 5, 720),
    count: within("count", 1, 200),
    capacity: within("capacity", 1, 500),
  };
}

interface Props {
  title: string;
  usual?: Partial<Values>;
  send(series: Schemas["SlotSeries"]): Promise<unknown>;
  words?: ErrorWords;
  onClose(): void;
  /** Comes before the fields of the series. */
  children?: ReactNode;
}

export function SlotSeriesDialog({ title, usual, send, words, onClose, children }: Props) {
  const { t } = useTranslation();
  const { timeZone } = useSellerOverview();
  const offer = useConsoleMutation(
    ({ startDate, durationMinutes, count, capacity }: Values) =>
      send({
        startDate,
        durationMinutes: Number(durationMinutes),
        count: Number(count),
        capacity: Number(capacity),
      }),
    onClose,
  );
  const refused = Object.entries(RULES).filter(
    ([name]) => offer.error instanceof ApiError && offer.error.field === name,
  );
  const form = useForm({ ...USUAL, ...usual }, check, Object.fromEntries(refused));

  return (
    <Dialog title={title} onClose={onClose}>
      <form className={formStyles.form} noValidate onSubmit={form.onSubmit(offer.mutate)}>
        {children}
        <TextField
          label={t("deskSlots::start")}
          hint={t("deskSlots::startHint", { zone: timeZone })}
          type="datetime-local"
          {...form.field("startDate")}
        />
        <div className={formStyles.pair}>
          <TextField
            label={t("deskSlots::duration")}
            inputMode="numeric"
            {...form.field("durationMinutes")}
          />
          <TextField label={t("deskSlots::count")} inputMode="numeric" {...form.field("count")} />
        </div>
        <TextField label={t("deskSlots::capacity")} inputMode="numeric" {...form.field("capacity")} />
        {refused.length === 0 && <Failure error={offer.error} words={words} />}
        <div className={formStyles.steering}>
          <Button variant="light" onClick={onClose}>
            {t("action::cancel")}
          </Button>
          <Button type="submit" busy={offer.isPending}>
            {t("action::save")}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
