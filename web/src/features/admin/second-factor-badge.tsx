import { useTranslation } from "react-i18next";
import { Badge } from "@/ui/badge";

export function SecondFactorBadge({ hasSecondFactor }: { hasSecondFactor: boolean }) {
  const { t } = useTranslation();
  return (
    <Badge tone={hasSecondFactor ? "good" : "warning"}>
      {t(hasSecondFactor ? "adminTeam::hasFactor" : "adminTeam::noFactor")}
    </Badge>
  );
}
