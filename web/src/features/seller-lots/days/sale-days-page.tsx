import { IconCalendarEvent } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useDuties } from "@/features/staff/public/duties";
import { sellerPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { ButtonLink } from "@/ui/button";
import { Aside } from "@/ui/console/table/cells";
import type { Column } from "@/ui/console/table/column";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import type { RowAction } from "@/ui/console/table/row-action-dialog";
import { statusFilterColumn } from "@/ui/console/table/status-column";
import { wholeList } from "@/ui/console/table/use-loaded-list";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import type { SaleDay } from "../api/models";
import { removeSaleDay, useSaleDays } from "../api/sale-days";
import { saleDayPath } from "../board-paths";
import { useMinuteMs } from "../use-market-time";
import { dayLook, hasPublicPage } from "./day-stage";

export function SaleDaysPage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const { may } = useDuties();
  const mayEdit = may("editLots");
  const nowMs = useMinuteMs();
  const days = useSaleDays();

  const date = { kind: "date", width: 8.5 } as const;
  const columns: Column<SaleDay>[] = [
    {
      id: "titre",
      header: t("saleDay::title"),
      value: ({ title }) => title,
      cell: ({ title, towns }) => (
        <>
          {title}
          <Aside>{towns.join(", ")}</Aside>
        </>
      ),
    },
    { id: "sous-titre", header: t("saleDay::subTitle"), shown: "never", value: ({ subTitle }) => subTitle },
    { id: "communes", header: t("lotField::city"), shown: "never", value: ({ towns }) => towns.join(", ") },
    { ...statusFilterColumn<SaleDay>(t, (day) => dayLook(day, nowMs)), width: 8.5, prominent: true },
    { ...date, id: "debut", header: t("saleDay::firstEnd"), value: ({ firstEndDate }) => firstEndDate },
    { ...date, id: "fin", header: t("saleDay::lastEnd"), shown: "wide", value: ({ endDate }) => endDate },
    {
      id: "caution",
      header: t("lotField::deposit"),
      kind: "money",
      width: 6,
      shown: "wide",
      value: ({ registration }) => registration.depositAmount,
    },
    {
      id: "lots",
      header: t("sellerNav::lots"),
      kind: "number",
      width: 4.5,
      summed: true,
      value: ({ lotsCount }) => lotsCount,
      cell: ({ id, lotsCount }) => (
        <Link to={saleDayPath(id)} aria-label={t("dayForm::lotCount", { total: lotsCount })}>
          {formats.number(lotsCount)}
        </Link>
      ),
    },
    {
      id: "page",
      header: t("dayList::publicPage"),
      kind: "actions",
      width: 8.5,
      shown: "wide",
      cell: (day) => hasPublicPage(day) && <Link to={day.pageUrl}>{t("dayList::publicPage")}</Link>,
    },
  ];
  const report: Column<SaleDay> = {
    id: "bilan",
    header: t("dayReport::link"),
    kind: "actions",
    width: 5.5,
    cell: (day) =>
      hasPublicPage(day) && <Link to={sellerPaths.dayReport(day.id)}>{t("dayReport::link")}</Link>,
  };
  const remove: RowAction<SaleDay> = {
    label: t("action::delete"),
    text: t("saleDay::removeText"),
    run: ({ id }) => removeSaleDay(id),
    words: { conflict: "dayList::hasDeposits" },
  };

  return (
    <>
      <PageHead title={t("sellerNav::saleDays")} intro={t("saleDay::intro")}>
        {mayEdit && (
          <ButtonLink size="small" to={sellerPaths.newSaleDay}>
            {t("saleDay::plan")}
          </ButtonLink>
        )}
      </PageHead>
      <LoadedTable
        label={t("sellerNav::saleDays")}
        list={wholeList(days.data, days)}
        columns={may("seeSales") ? [...columns, report] : columns}
        rowKey={({ id }) => id}
        rowName={({ title }) => title}
        href={({ id }) => sellerPaths.saleDay(id)}
        empty={<EmptyState icon={IconCalendarEvent} title={t("saleDay::empty")} />}
        actions={mayEdit ? [remove] : []}
      />
    </>
  );
}
