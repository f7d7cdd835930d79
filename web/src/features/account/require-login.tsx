import { useState } from "react";
import { Navigate, Outlet } from "react-router";
import { useSiteConfig } from "@/lib/api/site-config";
import { useObservable } from "@/lib/observable";
import { paths } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { useProvenance, useReturnUrl } from "@/lib/use-return-url";
import { Column } from "@/ui/column";
import { Pending } from "@/ui/pending";
import { chosenLogOut } from "./api/log-out";
import { useUserQuery } from "./api/use-user";
import { CurrentUser } from "./public/current-account";

/** Shows its child routes to a user. A stranger is offered an account, and someone who had one a login. */
export function RequireLogin() {
  const loginId = useLoginId();
  const [hadLogin] = useState(loginId !== null);
  const hasLeft = useObservable(chosenLogOut);
  const user = useUserQuery();
  const returnUrl = useReturnUrl();
  const provenance = useProvenance();
  const newToken = useSiteConfig()?.flags.newTokenLogin ?? true;

  if (loginId === null) {
    if (!hadLogin)
      return <Navigate to={paths.register(returnUrl, newToken ? provenance : undefined)} replace />;
    return <Navigate to={hasLeft ? paths.signedOut() : paths.login(returnUrl)} replace />;
  }
  if (!user.data) {
    return (
      <Column wide>
        <Pending query={user} height="24rem" titleAs="h1" />
      </Column>
    );
  }
  return (
    // What one account typed must not pass to the next.
    <CurrentUser key={loginId} value={user.data}>
      <Outlet />
    </CurrentUser>
  );
}
