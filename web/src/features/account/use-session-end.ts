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
      chosenLogOut.subscribe(
        (left) => left && navigate(paths.signedOut, { replace: left.reason !== "loggedOut" }),
      ),
    [navigate],
  );
}
