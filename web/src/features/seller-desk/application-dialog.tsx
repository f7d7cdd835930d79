import { useState } from "react";
import { useTranslation } from "react-i18next";
import { contactName } from "@/features/staff/public/contact-card";
import type { Schemas } from "@/lib/api/models";
import { Callout } from "@/ui/callout";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { SelectField } from "@/ui/field";
import type { Application } from "./api/applications";
import { isIncomplete, REFUSALS } from "./application-labels";

interface Props {
  application: Application;
  /** The lot or the sale day. */
  subject: string;
  accept: boolean;
  action(decision: Schemas["AuthorizationDecision"]): Promise<unknown>;
  onClose(): void;
}

export function ApplicationDialog({ application, subject, accept, action, onClose }: Props) {
  const { t } = useTranslation();
  const [refusedReason, setRefusedReason] = useState<Schemas["RefusedReason"]>("General");
  const names = { name: contactName(application.applicant), lot: subject };

  if (accept) {
    return (
      <ConfirmDialog
        title={t("deskRequests::acceptTitle")}
        confirm={t("desk::accept")}
        action={() => action({ accept })}
        onClose={onClose}
      >
        <p>{t("deskRequests::acceptText", names)}</p>
        {isIncomplete(application) && <Callout tone="warning">{t("deskRequests::incomplete")}</Callout>}
      </ConfirmDialog>
    );
  }
  return (
    <ConfirmDialog
      title={t("deskRequests::refuseTitle")}
      confirm={t("desk::refuse")}
      action={() => action({ accept, refusedReason })}
      onClose={onClose}
    >
      <p>{t("deskRequests::refuseText", names)}</p>
      {application.status === "accepted" && <Callout tone="warning">{t("deskRequests::bidsStand")}</Callout>}
      <SelectField
        label={t("console::reason")}
        value={refusedReason}
        onChange={({ target }) => setRefusedReason(target.value as Schemas["RefusedReason"])}
      >
        {Object.entries(REFUSALS).map(([reason, label]) => (
          <option key={reason} value={reason}>
            {t(label)}
          </option>
        ))}
      </SelectField>
    </ConfirmDialog>
  );
}
