import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { parseAmount } from "@/lib/money/parse-amount";
import { parseWholeNumber } from "@/lib/parse-whole-number";
import { checkFilled } from "@/ui/form/form-checks";
import type { FieldGroups } from "@/ui/form/merge-fields";
import type { Problems } from "@/ui/form/use-form";
import type { SaleDay } from "../api/models";
import { amountText, isNothing } from "../editor/terms-values";
import { fromWallTime, toWallTime } from "../zoned-time";

const USUAL_INTERVAL_SECONDS = 120;
const LONGEST_INTERVAL_SECONDS = 3600;
const MOST_COVERED_LOTS = 5000;

export interface DayContext {
  culture: string;
  timeZone: string;
}

export const dayValues = (day: SaleDay | undefined, { culture, timeZone }: DayContext) => ({
  title: day?.title ?? "",
  subTitle: day?.subTitle ?? "",
  marketingLabel: day?.marketingLabel ?? "",
  firstEndDate: day ? toWallTime(day.firstEndDate, timeZone) : "",
  intervalSeconds: String(day?.intervalSeconds ?? USUAL_INTERVAL_SECONDS),
  viewingDetails: day?.viewingDetails ?? "",
  pickUpDetails: day?.pickUpDetails ?? "",
  terms: day?.terms ?? "",
  decision: day?.decision ?? "",
  /** Empty for no. */
  requiresAuthorization: day?.registration.requiresAuthorization ? "yes" : "",
  requiredDocuments: documentsText(day?.registration.requiredDocuments ?? []),
  depositAmount: amountText(day?.registration.depositAmount, culture),
  depositLots: String(day?.registration.depositLots ?? ""),
});

export type DayValues = ReturnType<typeof dayValues>;

export const DAY_LABELS = {
  title: "saleDay::title",
  subTitle: "saleDay::subTitle",
  marketingLabel: "saleDay::label",
  firstEndDate: "saleDay::firstEnd",
  intervalSeconds: "saleDay::interval",
  viewingDetails: "lotField::viewing",
  pickUpDetails: "lotField::pickUp",
  terms: "dayForm::terms",
  decision: "lotField::decision",
  requiresAuthorization: "lotField::authorization",
  requiredDocuments: "lotField::documents",
  depositAmount: "lotField::deposit",
  depositLots: "dayForm::depositLots",
} as const satisfies Record<keyof DayValues, MessageKey>;

export const DAY_GROUPS: FieldGroups<DayValues> = [
  ["requiresAuthorization", "requiredDocuments"],
  ["depositAmount", "depositLots"],
];

export const documentsText = (ids: number[]) => ids.toSorted((one, other) => one - other).join(",");
export const documentIds = (text: string) => text.split(",").filter(Boolean).map(Number);

function countWithin(text: string, culture: string, least: number, most: number): number | null {
  const count = parseWholeNumber(text, culture);
  return count !== null && count >= least && count <= most ? count : null;
}

const intervalOf = ({ intervalSeconds }: DayValues, culture: string) =>
  countWithin(intervalSeconds, culture, 0, LONGEST_INTERVAL_SECONDS);

export const isMoved = (base: DayValues, values: DayValues, culture: string) =>
  base.firstEndDate !== values.firstEndDate || intervalOf(base, culture) !== intervalOf(values, culture);

/** When the last of these lots would close, or null while the schedule cannot be read. */
export function lastEndOf(values: DayValues, lots: number, { culture, timeZone }: DayContext): string | null {
  const [firstMs, interval] = [fromWallTime(values.firstEndDate, timeZone), intervalOf(values, culture)];
  if (firstMs === null || interval === null || lots === 0) return null;
  return new Date(firstMs + (lots - 1) * interval * 1000).toISOString();
}

/** A day that has begun to close may be edited as long as it is not moved. */
export function checkDay(
  values: DayValues,
  base: DayValues,
  { culture, timeZone }: DayContext,
  nowMs: number,
) {
  const problems: Problems<DayValues> = { title: checkFilled(values.title) };
  const firstMs = fromWallTime(values.firstEndDate, timeZone);
  if (!values.firstEndDate) problems.firstEndDate = "lotProblem::date";
  else if (isMoved(base, values, culture)) {
    if (firstMs === null) problems.firstEndDate = "lotProblem::clockChange";
    else if (firstMs <= nowMs) problems.firstEndDate = "lotProblem::endInPast";
  }
  if (intervalOf(values, culture) === null) problems.intervalSeconds = "saleDay::intervalProblem";
  if (!isNothing(values.depositAmount)) {
    if (parseAmount(values.depositAmount, culture) === null) problems.depositAmount = "lotProblem::amount";
    if (countWithin(values.depositLots, culture, 1, MOST_COVERED_LOTS) === null)
      problems.depositLots = "dayForm::depositLotsProblem";
  }
  return problems;
}

/** A first close that was not touched goes back as it was `saved`, with the seconds that its input does not show. */
export function dayBody(
  values: DayValues,
  { culture, timeZone }: DayContext,
  saved?: SaleDay,
): Schemas["SaleDayForm"] {
  const { title, subTitle, marketingLabel, viewingDetails, pickUpDetails, terms, decision, firstEndDate } =
    values;
  const requiresAuthorization = values.requiresAuthorization !== "";
  const hasDeposit = !isNothing(values.depositAmount);
  return {
    ...{ title, subTitle, marketingLabel, viewingDetails, pickUpDetails, terms, decision },
    firstEndDate:
      saved && toWallTime(saved.firstEndDate, timeZone) === firstEndDate ? saved.firstEndDate : firstEndDate,
    intervalSeconds: intervalOf(values, culture) ?? Number.NaN,
    registration: {
      requiresAuthorization,
      requiredDocuments: requiresAuthorization ? documentIds(values.requiredDocuments) : [],
      depositAmount: hasDeposit ? parseAmount(values.depositAmount, culture) : null,
      depositLots: hasDeposit ? parseWholeNumber(values.depositLots, culture) : null,
    },
  };
}
