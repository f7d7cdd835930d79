import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { logIn } from "@/features/account/api/log-in";
import { ACCOUNT_TYPES } from "@/features/account/public/account-types";
import { LoginForm } from "@/features/account/public/login-form";
import { RegisterForm } from "@/features/account/public/register-form";
import { trackInteraction } from "@/features/consent/public/analytics";
import type { Registration } from "@/lib/api/models";
import { useReturnUrl } from "@/lib/use-return-url";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { SegmentedControl } from "@/ui/segmented-control";
import { Skeleton } from "@/ui/skeleton";

/** Ends logged in without leaving the page: booking needs no validated address. */
export function AccountStep() {
  const { t } = useTranslation();
  const returnUrl = useReturnUrl();
  const [way, setWay] = useState<"register" | "logIn">("register");
  // It fails when the address already had an account, which registering does not tell.
  const firstLogin = useMutation({ mutationFn: logIn, gcTime: 0, onError: () => setWay("logIn") });

  function enter({ email, password, accountType }: Registration) {
    trackInteraction("register", { accountType });
    firstLogin.mutate({ email, password });
  }

  if (firstLogin.isPending) return <Skeleton height="20rem" />;
  return (
    <Card title={t("visitBooking::accountStep")}>
      <SegmentedControl<typeof way>
        label={t("visitBooking::accountStep")}
        value={way}
        onChange={setWay}
        options={[
          { value: "register", label: t("account::register") },
          { value: "logIn", label: t("account::logIn") },
        ]}
      />
      {firstLogin.isError && (
        <Callout tone="warning" role="alert">
          {t("visitBooking::logInInstead")}
        </Callout>
      )}
      {way === "register" ? (
        <RegisterForm nested initialType={ACCOUNT_TYPES[0]} onRegistered={enter} />
      ) : (
        <LoginForm email={firstLogin.variables?.email} returnUrl={returnUrl} />
      )}
    </Card>
  );
}
