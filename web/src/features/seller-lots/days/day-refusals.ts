import { ApiError } from "@/lib/api/envelope";
import type { Problems } from "@/ui/form/use-form";
import { DAY_LABELS, type DayValues } from "./day-values";

/** The field that the server refused, if it is one of the form's. */
export function dayRefusals(error: unknown): Problems<DayValues> {
  const name = (error instanceof ApiError && error.field?.split(".").at(-1)) || "";
  if (!(error instanceof ApiError && name in DAY_LABELS)) return {};
  // An amount that is wrong in itself has a code of its own.
  if (name === "depositAmount" && error.code === "invalid_request")
    return { depositAmount: "dayForm::depositLeft" };
  return { [name]: "form::refused" };
}
