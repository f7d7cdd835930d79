import type { MessageKey } from "../i18n/options";
import { errorCode, isOutage } from "./envelope";

const MESSAGES = new Map<string | null, MessageKey>([
  ["rate_limited", "error::rateLimited"],
  ["not_logged_in", "refusal::notLoggedIn"],
  ["invalid_credentials", "login::refused"],
  ["wrong_password", "error::wrongPassword"],
  ["common_password", "error::commonPassword"],
  ["second_factor_required", "error::secondFactorRequired"],
  ["wrong_code", "error::wrongCode"],
  ["enrolment_required", "error::enrolmentRequired"],
  ["confirmation_required", "error::confirmationRequired"],
  ["second_person_required", "error::secondPersonRequired"],
  ["last_of_role", "error::lastOfRole"],
  ["mail_refused", "error::mailRefused"],
  ["verified_company_required", "error::verifiedCompanyRequired"],
  ["forbidden", "error::forbidden"],
  ["product_not_found", "product::notFoundText"],
  ["stale_revision", "error::staleRevision"],
  ["limit_reached", "error::limitReached"],
  ["open_bids", "error::openBids"],
  ["open_debts", "error::openDebts"],
  ["too_large", "error::tooLarge"],
  ["unusable_file", "error::unusableFile"],
  ["request_timeout", "error::unreachable"],
  ["unavailable", "refusal::unavailable"],
]);

/** What to say of a failure that the caller has no words of its own for. */
export function errorMessage(error: unknown): MessageKey {
  return MESSAGES.get(errorCode(error)) ?? (isOutage(error) ? "error::unreachable" : "error::unexpected");
}
