import type { Schemas } from "@/lib/api/models";
import { parseInteger } from "@/lib/parse-integer";
import { checkFilled } from "@/ui/form/form-checks";
import type { Problems } from "@/ui/form/use-form";

const DAY_MS = 86_400_000;
const MOST_DAYS = 92;

export const USUAL_PLAN = {
  firstDay: "",
  lastDay: "",
  opens: "09:00",
  closes: "12:00",
  minutes: "30",
  capacity: "2",
  /** Empty for no. */
  includesWeekends: "",
  saleDayId: "",
  town: "",
};
export type PlanValues = typeof USUAL_PLAN;

/** What each field must be, which also words the server's refusal of it. */
export const PLAN_RULES = {
  firstDay: "form::refused",
  lastDay: "yardSlots::daysRule",
  closes: "yardSlots::hoursRule",
  minutes: "deskSlots::durationRange",
  capacity: "yardSlots::capacityRule",
} as const;

const minuteOf = (time: string) => Date.parse(`1970-01-01T${time}Z`) / 60_000;

export function checkPlan(values: PlanValues): Problems<PlanValues> {
  const minutes = parseInteger(values.minutes.trim());
  const capacity = parseInteger(values.capacity.trim());
  const days = (Date.parse(values.lastDay) - Date.parse(values.firstDay)) / DAY_MS + 1;
  const isTooShort = minuteOf(values.closes) - minuteOf(values.opens) < minutes;
  return {
    firstDay: checkFilled(values.firstDay),
    lastDay: days < 1 || days > MOST_DAYS ? PLAN_RULES.lastDay : checkFilled(values.lastDay),
    opens: checkFilled(values.opens),
    closes: isTooShort ? PLAN_RULES.closes : checkFilled(values.closes),
    minutes: minutes >= 5 && minutes <= 720 ? undefined : PLAN_RULES.minutes,
    capacity: capacity >= 1 && capacity <= 1000 ? undefined : PLAN_RULES.capacity,
  };
}

export const toPlan = (values: PlanValues): Schemas["SlotPlan"] => ({
  ...values,
  minutes: Number(values.minutes),
  capacity: Number(values.capacity),
  includesWeekends: values.includesWeekends !== "",
  saleDayId: values.saleDayId ? Number(values.saleDayId) : null,
  town: values.town.trim() || null,
});
