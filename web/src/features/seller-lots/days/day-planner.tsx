import { IconArrowDown, IconArrowUp, IconX } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import type { MessageKey } from "@/lib/i18n/options";
import { parseWholeNumber } from "@/lib/parse-whole-number";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Failure } from "@/ui/console/failure";
import { LeaveGuard } from "@/ui/console/leave-guard";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { TextField } from "@/ui/field";
import { useForm } from "@/ui/form/use-form";
import { fetchSelection, LARGEST_SELECTION } from "../api/board";
import { batchOf, lotLabel, type NamedLot } from "../api/models";
import { planSaleDay } from "../api/sale-days";
import type { Batch } from "../board/batch-report";
import { MOMENT } from "../editor/input-kinds";
import { IconButton } from "../icon-button";
import { LotChooser } from "../lot-chooser";
import { moved } from "../moved";
import shared from "../seller-lots.module.css";
import { useMarketFormats, useMinuteMs } from "../use-market-time";
import { fromWallTime } from "../zoned-time";

const BLANK = { title: "", subTitle: "", marketingLabel: "", firstEndDate: "", intervalSeconds: "120" };
const LONGEST_INTERVAL_SECONDS = 3600;
const collator = new Intl.Collator("en", { numeric: true });

const byLabel = (lots: NamedLot[]) =>
  lots.toSorted((one, other) => collator.compare(lotLabel(one), lotLabel(other)));

interface Props {
  initialLots: NamedLot[];
  onDone(batch: Batch): void;
  onCancel(): void;
}

export function DayPlanner({ initialLots, onDone, onCancel }: Props) {
  const { t } = useTranslation();
  const formats = useMarketFormats();
  const nowMs = useMinuteMs();
  const { timeZone, drafts } = useSellerOverview();
  const [lots, setLots] = useState(() => byLabel(initialLots));
  const [isChoosing, setChoosing] = useState(false);

  function intervalOf(text: string): number | null {
    const seconds = parseWholeNumber(text, formats.culture);
    return seconds !== null && seconds <= LONGEST_INTERVAL_SECONDS ? seconds : null;
  }

  function dateProblem(wall: string): MessageKey | undefined {
    const ms = fromWallTime(wall, timeZone);
    if (ms === null) return wall ? "lotProblem::clockChange" : "lotProblem::date";
    return ms <= nowMs ? "lotProblem::endInPast" : undefined;
  }

  const { values, field, onSubmit } = useForm(BLANK, ({ title, firstEndDate, intervalSeconds }) => ({
    title: title.trim() ? undefined : ("form::required" as const),
    firstEndDate: dateProblem(firstEndDate),
    intervalSeconds: intervalOf(intervalSeconds) !== null ? undefined : ("saleDay::intervalProblem" as const),
  }));
  const interval = intervalOf(values.intervalSeconds);
  const add = (more: NamedLot[]) =>
    setLots((all) =>
      [...all, ...more.filter((lot) => !all.some(({ productId }) => productId === lot.productId))].slice(
        0,
        LARGEST_SELECTION,
      ),
    );
  const addDrafts = useMutation({
    mutationFn: () => fetchSelection({ stage: "draft" }),
    onSuccess: (found) => add(byLabel(found)),
  });
  const plan = useConsoleMutation(
    () =>
      planSaleDay({
        ...values,
        intervalSeconds: interval ?? 0,
        ...batchOf(lots),
      }),
    ({ lots: result }) => onDone({ kind: "planned", lots, result }),
  );

  const firstMs = fromWallTime(values.firstEndDate, timeZone);
  const closeOf = (rank: number) =>
    firstMs !== null &&
    interval !== null &&
    formats.moment(new Date(firstMs + rank * interval * 1000).toISOString());

  return (
    <Card title={t("saleDay::plan")}>
      <form className={shared.stack} noValidate onSubmit={onSubmit(() => lots.length > 0 && plan.mutate())}>
        <TextField label={t("saleDay::title")} maxLength={100} required {...field("title")} />
        <div className={shared.fields}>
          <TextField
            label={t("saleDay::subTitle")}
            hint={t("form::optional")}
            maxLength={200}
            {...field("subTitle")}
          />
          <TextField
            label={t("saleDay::label")}
            hint={t("form::optional")}
            maxLength={40}
            {...field("marketingLabel")}
          />
          <TextField
            label={t("saleDay::firstEnd")}
            hint={t("lotHint::zone", { zone: timeZone })}
            {...MOMENT}
            required
            {...field("firstEndDate")}
          />
          <TextField
            label={t("saleDay::interval")}
            hint={t("saleDay::intervalHint")}
            inputMode="numeric"
            suffix="s"
            {...field("intervalSeconds")}
          />
        </div>
        <h3>{t("saleDay::order")}</h3>
        <p className={shared.note}>{t(lots.length > 0 ? "saleDay::orderHint" : "saleDay::noLots")}</p>
        <ol className={shared.rows} aria-label={t("saleDay::order")}>
          {lots.map((lot, rank) => {
            const name = lotLabel(lot);
            return (
              <li key={lot.productId} className={shared.line}>
                <div>
                  <p>
                    {rank + 1}. {name}
                  </p>
                  <p className={shared.figure}>{closeOf(rank)}</p>
                </div>
                <div className={shared.tools}>
                  <IconButton
                    icon={IconArrowUp}
                    label={t("lotFile::earlier", { name })}
                    idle={rank === 0}
                    onClick={() => setLots(moved(lots, rank, rank - 1))}
                  />
                  <IconButton
                    icon={IconArrowDown}
                    label={t("lotFile::later", { name })}
                    idle={rank === lots.length - 1}
                    onClick={() => setLots(moved(lots, rank, rank + 1))}
                  />
                  <IconButton
                    icon={IconX}
                    label={t("lotFile::remove", { name })}
                    onClick={() => setLots(lots.toSpliced(rank, 1))}
                  />
                </div>
              </li>
            );
          })}
        </ol>
        <div className={shared.actions}>
          <Button variant="light" size="small" onClick={() => setChoosing(true)}>
            {t("lotPhotos::chooseLot")}
          </Button>
          {drafts > 0 && (
            <Button
              variant="light"
              size="small"
              busy={addDrafts.isPending}
              onClick={() => addDrafts.mutate()}
            >
              {t("saleDay::addDrafts")}
            </Button>
          )}
        </div>
        <Failure error={plan.error ?? addDrafts.error} />
        <div className={shared.actions}>
          <Button variant="light" onClick={onCancel}>
            {t("action::cancel")}
          </Button>
          <Button type="submit" busy={plan.isPending} disabled={lots.length === 0}>
            {t("saleDay::confirm")}
          </Button>
        </div>
      </form>
      {isChoosing && <LotChooser onChoose={(lot) => add([lot])} onClose={() => setChoosing(false)} />}
      <LeaveGuard when={values !== BLANK} />
    </Card>
  );
}
