import { useEffect } from "react";
import { useNavigate } from "react-router";
import { paths } from "@/lib/paths";
import { session } from "@/lib/session/browser-session";
import { useReturnUrl } from "@/lib/use-return-url";
import { chosenLogOut } from "./api/log-out";

/** Leads to the sign-out page when the user leaves, and to the login page when the server ends his session. */
export function useSessionEnd(): void {
  const navigate = useNavigate();
  const returnUrl = useReturnUrl();

  useEffect(() => session.ended.subscribe(() => navigate(paths.login(returnUrl))), [navigate, returnUrl]);

  useEffect(
    () =>
      chosenLogOut.subscribe((left) => {
        if (!left) return;
        // Whoever reset his password was on his way somewhere.
        const target = paths.signedOut(left.reason === "passwordReset" ? returnUrl : undefined);
        void navigate(target, { replace: left.reason !== "loggedOut" });
      }),
    [navigate, returnUrl],
  );
}
