import { useTranslation } from "react-i18next";
import { ApiError, errorCode } from "@/lib/api/envelope";
import { errorMessage } from "@/lib/api/error-message";
import type { Lot } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { Callout } from "@/ui/callout";
import { EditConflict } from "@/ui/form/edited-record";
import { VehicleFacts } from "@/ui/vehicle-facts";

const BY_CODE = new Map<string | null, MessageKey>([
  ["lot_in_another_plan", "planError::inAnotherPlan"],
  ["plan_full", "planError::full"],
  ["over_budget", "planError::overBudget"],
  ["lot_held_by_plan", "planError::heldLot"],
  ["limit_reached", "planError::tooMany"],
  ["conflict", "planError::notRunning"],
]);

const BY_FIELD = new Map<string | undefined, MessageKey>([
  ["productId", "planError::lot"],
  ["maximum", "planError::maximum"],
  ["quantity", "planError::quantity"],
  ["budget", "planError::budget"],
]);

/** Why the server refused a plan. `lots` are in the order in which they were sent, to name the one at fault. */
export function PlanFailure({ error, lots = [] }: { error: Error | null; lots?: (Lot | undefined)[] }) {
  const { t } = useTranslation();
  if (!error || error instanceof EditConflict) return null;
  const field = (error instanceof ApiError && error.field) || "";
  const lot = lots[Number(/^lots\[(\d+)]/.exec(field)?.[1])];
  const message =
    BY_CODE.get(errorCode(error)) ?? BY_FIELD.get(field.split(".").at(-1)) ?? errorMessage(error);
  return (
    <Callout tone="bad" role="alert" title={lot?.productName}>
      <VehicleFacts vehicle={lot?.vehicle} />
      {t(message)}
    </Callout>
  );
}
