import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import { sellerPaths } from "@/lib/console-paths";
import { withQuery } from "@/lib/paths";
import { Button } from "@/ui/button";
import { Failure } from "@/ui/console/failure";
import { LeaveGuard } from "@/ui/console/leave-guard";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { Dialog } from "@/ui/dialog";
import formStyles from "@/ui/form/form.module.css";
import { isSame } from "@/ui/form/merge-fields";
import { useForm } from "@/ui/form/use-form";
import { PageHead } from "@/ui/page-head";
import { type LotAction, type Preview, previewLotAction } from "../api/lot-actions";
import { ForecastView } from "../public/forecast-view";
import shared from "../seller-lots.module.css";
import { useMinuteMs } from "../use-market-time";
import { DayFields } from "./day-fields";
import { dayRefusals } from "./day-refusals";
import { checkDay, type DayValues, dayBody, dayValues } from "./day-values";
import { FREE_LOTS, FreeLots } from "./free-lots";
import { useDayContext } from "./use-day-context";

/** A day comes into being with its first lots, so this previews and starts the action that gathers them. */
export function NewDay() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const context = useDayContext();
  const nowMs = useMinuteMs();
  const blank = dayValues(undefined, context);
  const [filter, setFilter] = useState(FREE_LOTS);
  const actionOf = (values: DayValues): LotAction => ({ joinDay: { newDay: dayBody(values, context) } });

  const preview = useMutation({
    mutationFn: (values: DayValues) => previewLotAction(actionOf(values), { filter }),
  });
  const refused = dayRefusals(preview.error);
  const form = useForm(blank, (values) => checkDay(values, blank, context, nowMs), refused);
  const start = useConsoleMutation(
    (previewed: Preview) => previewed.start(),
    ({ saleDayId, actionId }) =>
      navigate(
        saleDayId ? withQuery(sellerPaths.saleDay(saleDayId), { suivi: actionId }) : sellerPaths.saleDays,
        { replace: true },
      ),
  );
  const previewed = preview.data;

  function close() {
    preview.reset();
    start.reset();
  }

  return (
    <>
      <PageHead title={t("saleDay::plan")} intro={t("saleDay::intro")} />
      <form className={shared.stack} noValidate onSubmit={form.onSubmit(preview.mutate)}>
        <DayFields form={form}>
          <FreeLots filter={filter} values={form.values} onChange={setFilter} />
        </DayFields>
        <div className={shared.bar}>
          {preview.error ? (
            <Failure error={preview.error} />
          ) : (
            <p className={shared.note}>{t("dayForm::previewFirst")}</p>
          )}
          <Button type="submit" size="small" busy={preview.isPending}>
            {t("action::continue")}
          </Button>
        </div>
      </form>
      {previewed && (
        <Dialog title={form.values.title} wide onClose={close}>
          {previewed.forecast.changeCount === 0 && <p>{t("dayForm::noLots")}</p>}
          <ForecastView forecast={previewed.forecast} />
          <Failure error={start.error} words={{ stale_revision: "dayForm::lotsChanged" }} />
          <div className={formStyles.steering}>
            <Button variant="light" onClick={close}>
              {t("action::back")}
            </Button>
            <Button
              busy={start.isPending}
              disabled={previewed.forecast.changeCount === 0}
              onClick={() => start.mutate(previewed)}
            >
              {t("saleDay::confirm")}
            </Button>
          </div>
        </Dialog>
      )}
      <LeaveGuard when={!isSame(form.values, blank)} />
    </>
  );
}
