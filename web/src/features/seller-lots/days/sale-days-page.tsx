import { IconCalendarEvent } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLocation, useNavigate } from "react-router";
import { useDuties } from "@/features/staff/public/duties";
import { useFormats } from "@/lib/i18n/use-formats";
import { isRecord } from "@/lib/is-record";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { DataTable } from "@/ui/data-table";
import { EmptyState } from "@/ui/empty-state";
import { LoadError } from "@/ui/load-error";
import { PageHead } from "@/ui/page-head";
import { Skeleton } from "@/ui/skeleton";
import type { NamedLot, SaleDay } from "../api/models";
import { removeSaleDay, useSaleDays } from "../api/sale-days";
import { type Batch, BatchReport } from "../board/batch-report";
import { saleDayPath } from "../board-paths";
import shared from "../seller-lots.module.css";
import { DayPlanner } from "./day-planner";

export function SaleDaysPage() {
  const { t } = useTranslation();
  const { may } = useDuties();
  const { state } = useLocation();
  const navigate = useNavigate();
  const [batch, setBatch] = useState<Batch>();
  // The board hands its selection over in the history entry, which a reload keeps.
  const lots: NamedLot[] | undefined = isRecord(state) && Array.isArray(state.lots) ? state.lots : undefined;
  const plan = (lots?: NamedLot[]) => navigate(".", { replace: true, state: { lots } });

  return (
    <>
      <PageHead title={t("sellerNav::saleDays")} intro={t("saleDay::intro")}>
        {!lots && may("editLots") && (
          <Button size="small" onClick={() => plan([])}>
            {t("saleDay::plan")}
          </Button>
        )}
      </PageHead>
      {batch && <BatchReport {...batch} />}
      {lots ? (
        <DayPlanner
          initialLots={lots}
          onCancel={() => plan()}
          onDone={(done) => {
            setBatch(done);
            if (done.result.done.length > 0) void plan();
            else scrollTo(0, 0);
          }}
        />
      ) : (
        <SaleDayList />
      )}
    </>
  );
}

function SaleDayList() {
  const { t } = useTranslation();
  const formats = useFormats();
  const { may } = useDuties();
  const { data: days, isError, refetch } = useSaleDays();
  const [removing, setRemoving] = useState<SaleDay>();

  if (!days) return isError ? <LoadError onRetry={refetch} /> : <Skeleton height="12rem" />;
  if (days.length === 0) return <EmptyState icon={IconCalendarEvent} title={t("saleDay::empty")} />;
  return (
    <>
      <DataTable
        label={t("sellerNav::saleDays")}
        rows={days}
        rowKey={({ id }) => id}
        columns={[
          {
            header: t("saleDay::title"),
            bare: true,
            cell: ({ id, title, subTitle }) => (
              <>
                <Link to={saleDayPath(id)}>{title}</Link>
                <p className={shared.note}>{subTitle}</p>
              </>
            ),
          },
          { header: t("sellerNav::lots"), align: "end", cell: ({ lotsCount }) => formats.number(lotsCount) },
          { header: t("saleDay::lastEnd"), cell: ({ endDate }) => formats.dateTime(endDate) },
          {
            header: t("console::actions"),
            align: "end",
            bare: true,
            cell: (day) =>
              may("editLots") && (
                <Button variant="light" size="small" onClick={() => setRemoving(day)}>
                  {t("action::delete")}
                </Button>
              ),
          },
        ]}
      />
      {removing && (
        <ConfirmDialog
          title={removing.title}
          confirm={t("action::delete")}
          action={() => removeSaleDay(removing.id)}
          onClose={() => setRemoving(undefined)}
        >
          <p>{t("saleDay::removeText")}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
