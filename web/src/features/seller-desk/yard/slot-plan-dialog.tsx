import { useId } from "react";
import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { ApiError } from "@/lib/api/envelope";
import { Button } from "@/ui/button";
import { Checkbox } from "@/ui/checkbox";
import layout from "@/ui/console/console.module.css";
import { Failure } from "@/ui/console/failure";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { Dialog } from "@/ui/dialog";
import { SelectField, TextField } from "@/ui/field";
import formStyles from "@/ui/form/form.module.css";
import { useForm } from "@/ui/form/use-form";
import { offerCollectionSlots } from "../api/pick-ups";
import { checkPlan, PLAN_RULES, toPlan, USUAL_PLAN } from "./slot-plan";
import styles from "./yard.module.css";

interface Props {
  /** Titles by id. */
  days: Map<number, string>;
  /** Those where lots wait, as the lots spell them. */
  towns: string[];
  onAdded(count: number): void;
  onClose(): void;
}

export function SlotPlanDialog({ days, towns, onAdded, onClose }: Props) {
  const { t } = useTranslation();
  const { timeZone } = useSellerOverview();
  const townsId = useId();
  const offer = useConsoleMutation(offerCollectionSlots, ({ added }) => {
    onClose();
    onAdded(added);
  });
  const refused = Object.entries(PLAN_RULES).filter(
    ([name]) => offer.error instanceof ApiError && offer.error.field === name,
  );
  const { field, values, set, onSubmit } = useForm(USUAL_PLAN, checkPlan, Object.fromEntries(refused));

  return (
    <Dialog title={t("deskSlots::offer")} onClose={onClose}>
      <form className={formStyles.form} noValidate onSubmit={onSubmit((plan) => offer.mutate(toPlan(plan)))}>
        <div className={styles.pair}>
          <TextField label={t("yardSlots::firstDay")} type="date" {...field("firstDay")} />
          <TextField
            label={t("yardSlots::lastDay")}
            type="date"
            min={values.firstDay}
            {...field("lastDay")}
          />
          <TextField label={t("yardSlots::opens")} type="time" {...field("opens")} />
          <TextField label={t("yardSlots::closes")} type="time" {...field("closes")} />
          <TextField label={t("deskSlots::duration")} inputMode="numeric" {...field("minutes")} />
          <TextField label={t("yardSlots::capacity")} inputMode="numeric" {...field("capacity")} />
        </div>
        <p className={layout.note}>{t("deskSlots::startHint", { zone: timeZone })}</p>
        <Checkbox
          label={t("yardSlots::weekends")}
          checked={values.includesWeekends !== ""}
          onChange={({ target }) => set("includesWeekends", target.checked ? "yes" : "")}
        />
        {days.size > 0 && (
          <SelectField label={t("listColumns::saleDay")} {...field("saleDayId")}>
            <option value="">{t("yardSlots::everyDay")}</option>
            {[...days].map(([id, title]) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </SelectField>
        )}
        <TextField
          label={t("lotField::city")}
          hint={t("yardSlots::townHint")}
          list={townsId}
          maxLength={100}
          autoComplete="off"
          {...field("town")}
        />
        <datalist id={townsId}>
          {towns.map((town) => (
            <option key={town} value={town} />
          ))}
        </datalist>
        {refused.length === 0 && (
          <Failure error={offer.error} words={{ limit_reached: "yardSlots::tooMany" }} />
        )}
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
