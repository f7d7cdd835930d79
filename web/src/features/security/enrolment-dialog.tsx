import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "@/ui/dialog";
import { AddFactor } from "./public/add-factor";
import { RecoveryCodes } from "./public/recovery-codes";

interface Props {
  clientId: number;
  intro?: string;
  onClose(isEnrolled: boolean): void;
}

export function EnrolmentDialog({ clientId, intro, onClose }: Props) {
  const { t } = useTranslation();
  const [codes, setCodes] = useState<string[]>();
  return (
    <Dialog
      title={t(codes ? "recovery::title" : "enrolment::title")}
      onClose={() => onClose(codes !== undefined)}
    >
      {codes ? (
        <RecoveryCodes codes={codes} onDone={() => onClose(true)} />
      ) : (
        <>
          {intro && <p>{intro}</p>}
          <AddFactor
            clientId={clientId}
            onAdded={({ newRecoveryCodes }) =>
              newRecoveryCodes ? setCodes(newRecoveryCodes) : onClose(true)
            }
          />
        </>
      )}
    </Dialog>
  );
}
