import { StatusBadge, type StatusLook } from "@/ui/console/status-badges";

type Account = { hasSecondFactor: boolean };

export const secondFactorLook = ({ hasSecondFactor }: Account): StatusLook =>
  hasSecondFactor
    ? { tone: "good", label: "adminTeam::hasFactor" }
    : { tone: "warning", label: "adminTeam::noFactor" };

export const SecondFactorBadge = (account: Account) => <StatusBadge {...secondFactorLook(account)} />;
