import { IconCalendarOff } from "@tabler/icons-react";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { Navigate, useParams, useSearchParams } from "react-router";
import { DayViewings } from "@/features/seller-desk/public/day-viewings";
import { useDuties } from "@/features/staff/public/duties";
import { isOutage } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { sellerPaths } from "@/lib/console-paths";
import { positiveInteger } from "@/lib/paths";
import { Button, ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { FilterTabs } from "@/ui/console/filter-tabs";
import { StatusBadge } from "@/ui/console/status-badges";
import { EmptyState } from "@/ui/empty-state";
import { LoadError } from "@/ui/load-error";
import { PageHead } from "@/ui/page-head";
import { Skeleton } from "@/ui/skeleton";
import type { SaleDay } from "../api/models";
import { removeSaleDay, saleDayQuery } from "../api/sale-days";
import { saleDayPath } from "../board-paths";
import { ActionProgressView } from "../public/action-progress-view";
import shared from "../seller-lots.module.css";
import { useMinuteMs } from "../use-market-time";
import { DayEditor } from "./day-editor";
import { dayLook, hasPublicPage } from "./day-stage";
import { NewDay } from "./new-day";

export function SaleDayPage() {
  const { t } = useTranslation();
  const { saleDayId } = useParams();
  const isNew = saleDayId === "nouvelle";
  const [isRemoved, setRemoved] = useState(false);
  const {
    data: day,
    error,
    refetch,
  } = useQuery({ ...saleDayQuery(useQueryKeys(), Number(saleDayId)), enabled: !isNew && !isRemoved });

  if (isRemoved) return <Navigate to={sellerPaths.saleDays} replace />;
  if (isNew) return <NewDay />;
  if (error && !isOutage(error)) {
    return (
      <EmptyState icon={IconCalendarOff} title={t("dayList::notFound")} titleAs="h1">
        <ButtonLink variant="dark" to={sellerPaths.saleDays}>
          {t("sellerNav::saleDays")}
        </ButtonLink>
      </EmptyState>
    );
  }
  // A removed day must be out of view before the console is read again, or it would be asked for.
  if (day) return <Day key={day.id} day={day} onRemoved={() => flushSync(() => setRemoved(true))} />;
  return error ? <LoadError titleAs="h1" onRetry={refetch} /> : <Skeleton height="24rem" />;
}

function Day({ day, onRemoved }: { day: SaleDay; onRemoved(): void }) {
  const { t } = useTranslation();
  const { may } = useDuties();
  const mayEdit = may("editLots");
  const nowMs = useMinuteMs();
  const [params, setParams] = useSearchParams();
  const [isRemoving, setRemoving] = useState(false);
  const actionId = positiveInteger(params.get("suivi") ?? "");
  const showsViewings = mayEdit && params.get("onglet") === "visites";
  const facts = [
    t("dayForm::lotCount", { total: day.lotsCount }),
    day.draftsCount > 0 && t("dayList::drafts", { total: day.draftsCount }),
    day.frozenCount > 0 && t("dayList::withBids", { total: day.frozenCount }),
  ];

  async function remove() {
    await removeSaleDay(day.id);
    onRemoved();
  }

  return (
    <>
      <PageHead title={day.title} />
      <div className={shared.spread}>
        <p className={shared.actions}>
          <StatusBadge {...dayLook(day, nowMs)} />
          {facts.filter(Boolean).join(" · ")}
        </p>
        <div className={shared.actions}>
          <ButtonLink variant="light" size="small" to={saleDayPath(day.id)}>
            {t("dayList::seeLots")}
          </ButtonLink>
          {hasPublicPage(day) && (
            <ButtonLink variant="light" size="small" to={day.pageUrl}>
              {t("dayList::publicPage")}
            </ButtonLink>
          )}
          {hasPublicPage(day) && may("seeSales") && (
            <ButtonLink variant="light" size="small" to={sellerPaths.dayReport(day.id)}>
              {t("dayReport::link")}
            </ButtonLink>
          )}
          {mayEdit && (
            <>
              <ButtonLink variant="light" size="small" to={saleDayPath(0)}>
                {t("dayList::addLots")}
              </ButtonLink>
              <Button variant="light" size="small" onClick={() => setRemoving(true)}>
                {t("action::delete")}
              </Button>
            </>
          )}
        </div>
      </div>
      {mayEdit && actionId && (
        <Card title={t("dayForm::report")}>
          <ActionProgressView key={actionId} owner="seller" actionId={actionId} />
        </Card>
      )}
      {mayEdit && (
        <FilterTabs
          label={day.title}
          options={[
            { value: "", label: t("dayForm::settings") },
            { value: "visites", label: t("deskSlots::title") },
          ]}
          value={showsViewings ? "visites" : ""}
          onChange={(onglet) => setParams(onglet ? { onglet } : {})}
        />
      )}
      {/* Hidden rather than removed, so that it keeps what was typed. */}
      <div hidden={showsViewings}>
        <DayEditor day={day} onAction={(id) => setParams({ suivi: String(id) }, { replace: true })} />
      </div>
      {showsViewings && <DayViewings day={day} />}
      {isRemoving && (
        <ConfirmDialog
          title={day.title}
          confirm={t("action::delete")}
          action={remove}
          words={{ conflict: "dayList::hasDeposits" }}
          onClose={() => setRemoving(false)}
        >
          <p>{t("saleDay::removeText")}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
