import type { TFunction } from "i18next";
import { SELLER_ROLES } from "@/features/staff/public/seller-roles";
import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { DOCUMENT_TYPES } from "../clients/document-types";
import type { Action, LoggedAction } from "../models";
import { MARKETPLACE_ROLES } from "../roles";

const FACTORS: Record<Schemas["FactorKind"], MessageKey> = {
  passkey: "adminLog::passkey",
  totp: "adminLog::totp",
  recovery_code: "adminLog::recoveryCodes",
};

const STAFF_ROLES = Object.fromEntries(
  Object.entries(SELLER_ROLES).map(([role, { label }]) => [role, label]),
);

/** The actions whose detail is a code, and the words for each code. */
const CODES: Partial<Record<Action, Record<string, MessageKey>>> = {
  staff_invited: STAFF_ROLES,
  staff_role_changed: STAFF_ROLES,
  marketplace_role_granted: MARKETPLACE_ROLES,
  second_factor_added: FACTORS,
  second_factor_removed: FACTORS,
  document_viewed: DOCUMENT_TYPES,
};

export function detailOf({ action, detail }: Pick<LoggedAction, "action" | "detail">, t: TFunction): string {
  // Its detail is a digest of the mail settings, which only the server reads.
  if (action === "test_mail_sent") return "";
  const words = CODES[action]?.[detail];
  return words ? t(words) : detail;
}
