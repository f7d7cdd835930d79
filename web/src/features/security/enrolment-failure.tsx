import { useTranslation } from "react-i18next";
import { NoPasskey } from "@/features/account/public/passkeys";
import { errorCode } from "@/lib/api/envelope";
import { errorMessage } from "@/lib/api/error-message";
import { useSiteConfig } from "@/lib/api/site-config";
import type { MessageKey } from "@/lib/i18n/options";
import { Callout } from "@/ui/callout";

const MESSAGES = new Map<string | null, MessageKey>([
  ["email_not_validated", "enrolment::validateFirst"],
  ["invalid_token", "enrolment::expired"],
]);

export function EnrolmentFailure({ failure }: { failure: Error | null }) {
  const { t } = useTranslation();
  const isDemo = useSiteConfig()?.storeKind === "demo";
  if (!failure) return null;

  function problem(): MessageKey {
    if (failure instanceof NoPasskey)
      return failure.isDuplicate ? "enrolment::duplicate" : "secondFactor::noPasskey";
    if (errorCode(failure) === "conflict")
      return isDemo ? "enrolment::sharedAccount" : "enrolment::duplicate";
    return MESSAGES.get(errorCode(failure)) ?? errorMessage(failure);
  }

  return (
    <Callout tone="bad" role="alert">
      {t(problem())}
    </Callout>
  );
}
