import type { MessageKey } from "@/lib/i18n/options";
import { parseAmount } from "@/lib/money/parse-amount";
import { parseWholeNumber } from "@/lib/parse-whole-number";
import type { EditableTerms, TermsForm } from "../api/models";
import { fromWallTime, toWallTime } from "../zoned-time";
import { filledPairs, newPair } from "./pairs";

const LONGEST_SLIDING_SECONDS = 86_400;

export interface TermsContext {
  culture: string;
  timeZone: string;
  /** The marketplace's own. */
  slidingSeconds: number;
}

function stepModeOf(terms?: EditableTerms): string {
  if (!terms || terms.hasDefaultSteps) return "default";
  return terms.bidSteps.length === 1 ? "single" : "ladder";
}

/** As an input holds it. */
export const amountText = (euros: number | null | undefined, culture: string) =>
  euros?.toLocaleString(culture, {
    useGrouping: false,
    minimumFractionDigits: Number.isInteger(euros) ? 0 : 2,
  }) ?? "";

export function termsValues(terms: EditableTerms | undefined, context: TermsContext) {
  const amount = (euros?: number | null) => amountText(euros, context.culture);
  const date = (instant?: string) => (instant ? toWallTime(instant, context.timeZone) : "");
  const stepMode = stepModeOf(terms);
  return {
    startPrice: amount(terms?.startPrice),
    stepMode,
    bidStep: stepMode === "single" ? amount(terms?.bidSteps[0]?.step) : "",
    bidSteps: terms?.bidSteps.map(({ from, step }) => newPair(amount(from), amount(step))) ?? [newPair("0")],
    reservePrice: amount(terms?.reservePrice),
    showReserve: terms?.showReserve ?? false,
    startDate: date(terms?.startDate),
    endDate: date(terms?.endDate),
    slidingSeconds: String(terms?.slidingSeconds ?? context.slidingSeconds),
    professionalsOnly: terms?.professionalsOnly ?? false,
    bankGuaranteeAmount: amount(terms?.bankGuaranteeAmount),
    requireProductAuthorization: terms?.requireProductAuthorization ?? false,
    requiredDocuments: terms?.requiredDocuments ?? [],
    vatRegime: String(terms?.vatRegime ?? "none"),
    /** Empty until chosen: it then follows the category. */
    awardMode: String(terms?.awardMode ?? ""),
    legalMode: String(terms?.legalMode ?? "brokerage"),
  };
}

export type TermsValues = ReturnType<typeof termsValues>;

export const isNothing = (text: string) => /^\s*(0+([.,]0+)?)?\s*$/.test(text);

const rungsOf = (values: TermsValues, culture: string) =>
  filledPairs(values.bidSteps).map(({ first, second }) => ({
    from: isNothing(first) ? 0 : (parseAmount(first, culture) ?? Number.NaN),
    step: parseAmount(second, culture) ?? Number.NaN,
  }));

export function checkTerms(values: TermsValues, { culture, timeZone }: TermsContext, nowMs: number) {
  const problems: { [Name in keyof TermsValues]?: MessageKey } = {};
  const amount = (name: "startPrice" | "bidStep" | "reservePrice" | "bankGuaranteeAmount") => {
    const euros = parseAmount(values[name], culture);
    if (euros === null) problems[name] = values[name].trim() ? "lotProblem::amount" : "form::required";
    return euros ?? Number.NaN;
  };
  const date = (name: "startDate" | "endDate") => {
    const ms = fromWallTime(values[name], timeZone);
    if (ms === null) problems[name] = values[name] ? "lotProblem::clockChange" : "lotProblem::date";
    return ms ?? Number.NaN;
  };

  const price = amount("startPrice");
  if (!isNothing(values.reservePrice) && amount("reservePrice") < price) {
    problems.reservePrice = "lotProblem::reserveUnderStart";
  }
  if (!isNothing(values.bankGuaranteeAmount)) amount("bankGuaranteeAmount");
  if (values.stepMode === "single") amount("bidStep");
  if (values.stepMode === "ladder") {
    const rungs = rungsOf(values, culture);
    const rises = rungs.every(({ from, step }, index) => step > 0 && from > (rungs[index - 1]?.from ?? -1));
    if (rungs[0]?.from !== 0 || !rises) problems.bidSteps = "lotProblem::ladder";
  }
  const end = date("endDate");
  if (values.startDate && end <= date("startDate")) problems.endDate = "lotProblem::endBeforeStart";
  if (end <= nowMs) problems.endDate = "lotProblem::endInPast";
  const sliding = parseWholeNumber(values.slidingSeconds, culture);
  if (sliding === null || sliding > LONGEST_SLIDING_SECONDS) problems.slidingSeconds = "lotProblem::sliding";
  return problems;
}

/** A date that was not touched goes back as it was `saved`, with the seconds that its input does not show. */
export function termsBody(
  values: TermsValues,
  { culture, timeZone }: TermsContext,
  saved?: EditableTerms,
): TermsForm {
  const amount = (text: string) => parseAmount(text, culture);
  const date = (name: "startDate" | "endDate") =>
    saved && toWallTime(saved[name], timeZone) === values[name] ? saved[name] : values[name];
  return {
    startPrice: amount(values.startPrice) ?? 0,
    bidStep: values.stepMode === "single" ? amount(values.bidStep) : undefined,
    bidSteps: values.stepMode === "ladder" ? rungsOf(values, culture) : undefined,
    reservePrice: amount(values.reservePrice),
    showReserve: values.showReserve,
    startDate: date("startDate") || null,
    endDate: date("endDate"),
    slidingSeconds: parseWholeNumber(values.slidingSeconds, culture) ?? Number.NaN,
    professionalsOnly: values.professionalsOnly,
    bankGuaranteeAmount: amount(values.bankGuaranteeAmount),
    requireProductAuthorization: values.requireProductAuthorization,
    requiredDocuments: values.requireProductAuthorization ? values.requiredDocuments : [],
    vatRegime: values.vatRegime as TermsForm["vatRegime"],
    awardMode: (values.awardMode || null) as TermsForm["awardMode"],
    legalMode: values.legalMode as TermsForm["legalMode"],
  };
}
