import { useTranslation } from "react-i18next";
import { useCurrentClient } from "@/features/account/public/current-account";
import type { Schemas } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import { decideBankChange } from "../api/bank-account";
import { AccountFacts } from "./account-facts";

interface Props {
  change: Schemas["BankChange"];
  onDecide(decision: Decision): void;
}

/** It holds the change as it was shown, so that one that replaces it meanwhile is not confirmed unseen. */
export interface Decision {
  change: Schemas["BankChange"];
  confirm: boolean;
}

export function WaitingChange({ change, onDecide }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const isAuthor = useCurrentClient().id === change.requestedBy;
  return (
    <Card title={t("sellerBank::waiting")}>
      <p>
        {t("sellerBank::requestedBy", { name: change.requesterName, date: formats.dateTime(change.date) })}
      </p>
      <AccountFacts {...change} />
      <Callout tone={isAuthor ? "info" : "warning"}>
        {t(isAuthor ? "sellerBank::yours" : "sellerBank::checkByPhone")}
      </Callout>
      <div className={layout.row}>
        {!isAuthor && (
          <Button size="small" onClick={() => onDecide({ change, confirm: true })}>
            {t("sellerBank::confirm")}
          </Button>
        )}
        <Button variant="light" size="small" onClick={() => onDecide({ change, confirm: false })}>
          {t("sellerBank::drop")}
        </Button>
      </div>
    </Card>
  );
}

export function DecisionDialog({
  change,
  confirm,
  onDone,
  onClose,
}: Decision & { onDone(): void; onClose(): void }) {
  const { t } = useTranslation();
  const title = t(confirm ? "sellerBank::confirm" : "sellerBank::drop");
  return (
    <ConfirmDialog
      title={title}
      confirm={title}
      words={{ second_person_required: "sellerBank::tooRecent", conflict: "sellerBank::outdated" }}
      action={() => decideBankChange(change.id, confirm).then(onDone)}
      onClose={onClose}
    >
      <p>{t(confirm ? "sellerBank::confirmText" : "sellerBank::dropText")}</p>
      <AccountFacts {...change} />
    </ConfirmDialog>
  );
}
