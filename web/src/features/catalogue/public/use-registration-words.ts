import { useTranslation } from "react-i18next";
import type { SaleDayPage } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";

/** What a sale day asks of a bidder, a sentence for each thing. There are none if it asks for nothing. */
export function useRegistrationWords(): (day: SaleDayPage) => string[] {
  const { t } = useTranslation();
  const { money } = useFormats();
  return ({ registration: { requiresAuthorization, requiredDocuments, depositAmount, depositLots } }) =>
    [
      requiresAuthorization &&
        t(requiredDocuments.length > 0 ? "dayEntry::authorizationWithDocuments" : "dayEntry::authorization"),
      depositAmount !== null &&
        t("dayEntry::deposit", { amount: money(depositAmount), count: depositLots ?? 1 }),
    ].filter((sentence) => sentence !== false);
}
