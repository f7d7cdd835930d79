import { IconLock } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Navigate, useLocation } from "react-router";
import { chosenLogOut } from "@/features/account/api/log-out";
import { useClientQuery } from "@/features/account/api/use-client";
import { useUserQuery } from "@/features/account/api/use-user";
import { CurrentClient, CurrentUser } from "@/features/account/public/current-account";
import { useObservable } from "@/lib/observable";
import { paths } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { ButtonLink } from "@/ui/button";
import { Column } from "@/ui/column";
import { PendingPage } from "@/ui/console/pending-page";
import { useRefetchOnMove } from "@/ui/console/use-refetch-on-move";
import { EmptyState } from "@/ui/empty-state";
import { EnrolmentGate } from "../enrolment-gate";

const CONSOLES = { client: null, seller: "seller", moderator: "admin", admin: "admin" } as const;

/** Staff are invited, so a stranger is sent to the login, and not offered an account. */
export function RequireRole({ of, children }: { of: "seller" | "admin"; children: ReactNode }) {
  const { t } = useTranslation();
  const { pathname, search } = useLocation();
  const loginId = useLoginId();
  const hasLeft = useObservable(chosenLogOut);
  const user = useUserQuery();

  if (loginId === null)
    return <Navigate to={hasLeft ? paths.signedOut() : paths.login(pathname + search)} replace />;
  if (!user.data) return <PendingPage query={user} />;
  if (CONSOLES[user.data.role] !== of) {
    return (
      <Column wide>
        <EmptyState
          icon={IconLock}
          title={t("console::deniedTitle")}
          titleAs="h1"
          text={t("console::deniedText")}
        >
          <ButtonLink variant="dark" to={paths.home}>
            {t("console::home")}
          </ButtonLink>
        </EmptyState>
      </Column>
    );
  }
  return (
    <CurrentUser key={loginId} value={user.data}>
      <StaffRecord>{children}</StaffRecord>
    </CurrentUser>
  );
}

/** The client's record tells his exact role, which a manager may change at any time. */
function StaffRecord({ children }: { children: ReactNode }) {
  const query = useClientQuery();
  useRefetchOnMove(query);
  const client = query.data;
  // A record that was read before he accepted his invitation has no role yet.
  const isOutdated = !client?.sellerRole && !client?.marketplaceRole && !query.isFetchedAfterMount;
  if (!client || isOutdated) return <PendingPage query={query} />;
  return (
    <CurrentClient value={client}>
      <EnrolmentGate>{children}</EnrolmentGate>
    </CurrentClient>
  );
}
