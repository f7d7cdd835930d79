import { ApiError } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { consoleError, type ErrorWords } from "@/ui/console/failure";
import type { Objection } from "../api/lot-actions";

const HINDRANCES: Record<Schemas["Hindrance"], MessageKey> = {
  no_change: "lotObjection::noChange",
  published: "lotObjection::published",
  draft: "lotObjection::draft",
  not_in_review: "adminModeration::gone",
  not_over: "lotObjection::notOver",
  withdrawn: "lotObjection::withdrawn",
  has_buyer: "lotObjection::hasBuyer",
  already_relisted: "lotObjection::alreadyRelisted",
  removed: "lotObjection::removed",
  day_removed: "lotObjection::dayRemoved",
  day_full: "lotObjection::dayFull",
  hard_close: "lotObjection::hardClose",
};

const CODES: ErrorWords = {
  stale_revision: "lotProblem::changedSinceChosen",
  product_not_found: "console::notFound",
  sale_not_started: "lotObjection::notStarted",
  sale_held: "lotObjection::held",
  reference_in_use: "lotObjection::referenceInUse",
};

/** Why a lot is left alone. The message may take the `field`'s label. */
export function objectionKey(objection: Objection): MessageKey {
  const { errorCode, field, hindrance } = objection;
  if (hindrance) return HINDRANCES[hindrance];
  if (field && errorCode === "invalid_amount") return "lotObjection::amount";
  if (field && errorCode === "invalid_request") {
    if (field === "endDate") return "lotObjection::end";
    return field === "reservePrice" ? "lotProblem::reserveUnderStart" : "lotObjection::field";
  }
  return consoleError(new ApiError(409, objection), CODES);
}
