import { IconReceiptTax } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { adminPaths } from "@/lib/console-paths";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import layout from "@/ui/console/console.module.css";
import { DownloadButton } from "@/ui/console/download-button";
import { FilterTabs } from "@/ui/console/filter-tabs";
import { useUrlParam } from "@/ui/console/use-url-filter";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { Pending } from "@/ui/pending";
import { requestTaxFile, useTaxReport } from "../api/tax-report";
import { Facts } from "../facts";
import type { TaxReport } from "../models";
import { TaxTable } from "./tax-table";

/** DAC7 applies to the sales of this year and later. */
const FIRST_YEAR = 2023;

export function TaxReportPage() {
  const { t } = useTranslation();
  const [chosen, setChosen] = useUrlParam("annee");
  const today = new Date();
  const years = Array.from(
    { length: today.getFullYear() - FIRST_YEAR + 1 },
    (_, age) => today.getFullYear() - age,
  );
  // January is when the year before is declared.
  const year =
    years.find((year) => String(year) === chosen) ?? today.getFullYear() - (today.getMonth() === 0 ? 1 : 0);
  const query = useTaxReport(year);

  return (
    <>
      <PageHead title={t("adminNav::taxReport")} intro={t("adminTax::intro")} />
      <FilterTabs
        label={t("adminTax::year")}
        options={years.map(String).map((value) => ({ value, label: value }))}
        value={String(year)}
        onChange={setChosen}
      />
      {query.data ? (
        <Report report={query.data} isOver={year < today.getFullYear()} />
      ) : (
        <Pending query={query} height="20rem" />
      )}
    </>
  );
}

function Report({ report: { year, operator, sellers }, isOver }: { report: TaxReport; isOver: boolean }) {
  const { t } = useTranslation();
  const lacking = sellers.filter(({ status }) => status === "lacks_siret");
  const reported = sellers.filter(({ status }) => status === "reported").length + lacking.length;

  return (
    <>
      {operator && lacking.length === 0 ? (
        <Card title={t("adminTax::file")}>
          <Facts
            facts={[
              [t("adminTax::operator"), operator.name],
              ["SIREN", operator.siren],
              [t("admin::address"), operator.address],
              [t("adminTax::count"), String(reported)],
            ]}
          />
          {!isOver && <p className={layout.note}>{t("adminTax::notOver")}</p>}
          <div className={layout.lines}>
            <DownloadButton fileName={`dac7-${year}.xml`} request={() => requestTaxFile(year)}>
              {t("adminTax::download")}
            </DownloadButton>
          </div>
        </Card>
      ) : (
        <Callout tone="warning" title={t("adminTax::incomplete")}>
          <ul>
            {!operator && (
              <li>
                <Link to={adminPaths.content}>{t("adminTax::noOperator")}</Link>
              </li>
            )}
            {lacking.map(({ sellerId, name }) => (
              <li key={sellerId}>
                <Link to={adminPaths.seller(sellerId)}>{t("adminTax::siretOf", { name })}</Link>
              </li>
            ))}
          </ul>
        </Callout>
      )}
      {sellers.length > 0 ? (
        <TaxTable sellers={sellers} />
      ) : (
        <EmptyState icon={IconReceiptTax} title={t("adminTax::empty")} />
      )}
      <p className={layout.note}>{t("adminTax::rules")}</p>
    </>
  );
}
