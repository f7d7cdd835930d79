import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { errorCode } from "@/lib/api/envelope";
import { errorMessage } from "@/lib/api/error-message";
import type { MessageKey } from "@/lib/i18n/options";
import { paths } from "@/lib/paths";
import { Callout } from "@/ui/callout";

const MESSAGES = new Map<string | null, MessageKey>([
  ["profile_incomplete", "pay::profileIncomplete"],
  ["card_unavailable", "pay::cardUnavailable"],
  ["card_pending", "pay::cardPending"],
  ["conflict", "pay::outdated"],
  ["slot_full", "collect::slotGone"],
  ["sale_ended", "refusal::ended"],
  ["blacklisted", "refusal::blacklisted"],
  ["email_not_validated", "refusal::emailNotValidated"],
  ["professionals_only", "refusal::professionalsOnly"],
  ["authorization_required", "refusal::authorizationRequired"],
  ["own_sale", "refusal::ownSale"],
]);

export function PaymentFailure({ failure }: { failure: Error | null }) {
  const { t } = useTranslation();
  if (!failure) return null;
  const code = errorCode(failure);
  return (
    <Callout tone="bad" role="alert">
      {t(MESSAGES.get(code) ?? errorMessage(failure))}{" "}
      {(code === "profile_incomplete" || code === "verified_company_required") && (
        <Link to={paths.profile}>{t("profile::title")}</Link>
      )}
    </Callout>
  );
}
