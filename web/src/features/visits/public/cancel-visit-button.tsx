import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import formStyles from "@/ui/form/form.module.css";
import { FormFailure } from "@/ui/form/form-failure";
import { useCancelVisit } from "../api/visits";

interface Props {
  productId: number;
  onCancelled?(): void;
}

export function CancelVisitButton({ productId, onCancelled }: Props) {
  const { t } = useTranslation();
  const [confirming, setConfirming] = useState(false);
  const cancel = useCancelVisit(productId, () => {
    setConfirming(false);
    onCancelled?.();
  });

  function close() {
    setConfirming(false);
    cancel.reset();
  }

  return (
    <>
      <Button variant="light" size="small" onClick={() => setConfirming(true)}>
        {t("visitBooking::cancel")}
      </Button>
      {confirming && (
        <Dialog title={t("visitBooking::cancelTitle")} onClose={close}>
          <p>{t("visitBooking::cancelText")}</p>
          <FormFailure failure={cancel.error} />
          <div className={formStyles.steering}>
            <Button variant="light" onClick={close}>
              {t("action::back")}
            </Button>
            <Button variant="dark" busy={cancel.isPending} onClick={() => cancel.mutate()}>
              {t("visitBooking::cancel")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
