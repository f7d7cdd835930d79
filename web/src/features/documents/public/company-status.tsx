import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { accountTypeOf } from "@/features/account/public/account-types";
import { useCurrentClient } from "@/features/account/public/current-account";
import { Callout } from "@/ui/callout";

/** Tells an organisation whether it is verified, and how to be. `children` may lead to where the Kbis is sent. */
export function CompanyStatus({ children }: { children?: ReactNode }) {
  const { t } = useTranslation();
  const { accountType, isVerifiedCompany } = useCurrentClient();
  if (!accountTypeOf(accountType).organisation) return null;
  return isVerifiedCompany ? (
    <Callout tone="good" title={t("company::verified")}>
      {t("company::verifiedText")}
    </Callout>
  ) : (
    <Callout tone="info" title={t("company::unverified")}>
      {t("company::unverifiedText")} {children}
    </Callout>
  );
}
