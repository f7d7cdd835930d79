import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import formStyles from "@/ui/form/form.module.css";
import { renewRecoveryCodes } from "./api/factors";
import { ChangeDialog } from "./change-dialog";
import { RecoveryCodes } from "./public/recovery-codes";

const FEW_CODES = 3;

export function RecoveryRow({ clientId, left }: { clientId: number; left: number }) {
  const { t } = useTranslation();
  const [step, setStep] = useState<"asking" | { codes: string[] }>();
  const close = () => setStep(undefined);

  return (
    <li>
      <div>
        <strong>{t("recovery::title")}</strong>{" "}
        {left <= FEW_CODES && <Badge tone="warning">{t("recovery::few")}</Badge>}
        <p className={formStyles.note}>{t("recovery::left", { total: left })}</p>
      </div>
      <Button variant="light" size="small" onClick={() => setStep("asking")}>
        {t("recovery::renew")}
      </Button>
      {step === "asking" && (
        <ChangeDialog
          title={t("recovery::title")}
          confirm={t("recovery::renew")}
          change={() => renewRecoveryCodes(clientId)}
          onDone={({ newRecoveryCodes }) => setStep({ codes: newRecoveryCodes ?? [] })}
          onClose={close}
        >
          <p>{t("recovery::renewText")}</p>
        </ChangeDialog>
      )}
      {typeof step === "object" && (
        <Dialog title={t("recovery::title")} onClose={close}>
          <RecoveryCodes codes={step.codes} onDone={close} />
        </Dialog>
      )}
    </li>
  );
}
