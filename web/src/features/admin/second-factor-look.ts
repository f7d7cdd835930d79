import type { StatusLook } from "@/ui/console/status-badges";

export const secondFactorLook = ({ hasSecondFactor }: { hasSecondFactor: boolean }): StatusLook =>
  hasSecondFactor
    ? { tone: "good", label: "adminTeam::hasFactor" }
    : { tone: "warning", label: "adminTeam::noFactor" };
