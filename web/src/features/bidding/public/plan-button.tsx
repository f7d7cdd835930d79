import { IconListCheck } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { paths } from "@/lib/paths";
import { type LotSource, planPaths } from "@/lib/plan-paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { ButtonLink } from "@/ui/button";

/** Opens a buying plan's form on a list of lots. A visitor logs in on the way. */
export function PlanButton({ source, label }: { source?: LotSource; label?: string }) {
  const { t } = useTranslation();
  const form = planPaths.create(source);
  return (
    <ButtonLink variant="light" size="small" to={useLoginId() === null ? paths.login(form) : form}>
      <IconListCheck size={18} aria-hidden />
      {label ?? t("planNote::make")}
    </ButtonLink>
  );
}
