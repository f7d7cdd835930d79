import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import formStyles from "@/ui/form/form.module.css";
import { stopPlan, usePlanWrite } from "../api/plans";
import { PlanFailure } from "../plan-failure";

export function StopDialog({ planId, onClose }: { planId: number; onClose(): void }) {
  const { t } = useTranslation();
  const stop = usePlanWrite(() => stopPlan(planId));
  return (
    <Dialog title={t("planBoard::stopTitle")} onClose={onClose}>
      <p>{t("planBoard::stopText")}</p>
      <PlanFailure error={stop.error} />
      <div className={formStyles.steering}>
        <Button variant="light" onClick={onClose}>
          {t("action::back")}
        </Button>
        <Button
          variant="dark"
          busy={stop.isPending}
          onClick={() => stop.mutate(undefined, { onSuccess: onClose })}
        >
          {t("planBoard::stop")}
        </Button>
      </div>
    </Dialog>
  );
}
