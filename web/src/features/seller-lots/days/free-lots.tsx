import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { Schemas } from "@/lib/api/models";
import { Callout } from "@/ui/callout";
import { SelectField } from "@/ui/field";
import { Pending } from "@/ui/pending";
import { useLotCount } from "../api/sale-days";
import { saleDayPath } from "../board-paths";
import shared from "../seller-lots.module.css";
import { useMarketFormats } from "../use-market-time";
import { type DayValues, lastEndOf } from "./day-values";
import { useDayContext } from "./use-day-context";

const NO_DAY = 0;
const ORDERS = {
  reference: "lotField::reference",
  name: "lotField::name",
  town: "lotField::city",
  price: "lotBoard::price",
} as const;

type FreeLotFilter = Parameters<typeof useLotCount>[0] & { sort: Schemas["LotSort"] };

export const FREE_LOTS: FreeLotFilter = { saleDayId: NO_DAY, stage: "unfinished", sort: "reference" };

interface Props {
  filter: FreeLotFilter;
  values: DayValues;
  onChange(filter: FreeLotFilter): void;
}

/** Chooses a new day's lots among those that are in no day. */
export function FreeLots({ filter, values, onChange }: Props) {
  const { t } = useTranslation();
  const formats = useMarketFormats();
  const count = useLotCount(filter);
  const { total = 0, towns = [] } = count.data ?? {};
  const lastEnd = lastEndOf(values, total, useDayContext());

  return (
    <>
      <div className={shared.fields}>
        <SelectField
          label={t("dayForm::lots")}
          value={filter.stage}
          onChange={({ target }) =>
            onChange({ ...filter, town: undefined, stage: target.value === "draft" ? "draft" : "unfinished" })
          }
        >
          <option value="unfinished">{t("dayForm::freeLots")}</option>
          <option value="draft">{t("dayForm::freeDrafts")}</option>
        </SelectField>
        <SelectField
          label={t("lotField::city")}
          value={filter.town ?? ""}
          onChange={({ target }) => onChange({ ...filter, town: target.value || undefined })}
        >
          <option value="">{t("dayViewing::everywhere")}</option>
          {towns.map(({ value, count }) => (
            <option key={value} value={value}>
              {value} ({formats.number(count)})
            </option>
          ))}
        </SelectField>
        <SelectField
          label={t("saleDay::order")}
          value={filter.sort}
          onChange={({ target }) => onChange({ ...filter, sort: target.value as Schemas["LotSort"] })}
        >
          {Object.entries(ORDERS).map(([value, label]) => (
            <option key={value} value={value}>
              {t(label)}
            </option>
          ))}
        </SelectField>
      </div>
      {count.data ? (
        <Callout
          tone={total > 0 ? "info" : "warning"}
          role="status"
          title={[
            t("dayForm::lotCount", { total }),
            lastEnd && t("dayForm::lastEnd", { date: formats.fullDate(lastEnd) }),
          ]
            .filter(Boolean)
            .join(" · ")}
        >
          <Link to={saleDayPath(NO_DAY)}>{t("dayForm::chooseInTable")}</Link>
        </Callout>
      ) : (
        <Pending query={count} height="4rem" />
      )}
    </>
  );
}
