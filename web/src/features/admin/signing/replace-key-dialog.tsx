import { useTranslation } from "react-i18next";
import { Callout } from "@/ui/callout";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { replaceSigningKey } from "../api/signing-keys";
import type { SigningKey } from "../models";

interface Props {
  /** Of the key that was on screen when the dialog opened. One that a colleague has made since is left alone. */
  number: number;
  onDone(key: SigningKey): void;
  onClose(): void;
}

export function ReplaceKeyDialog({ number, onDone, onClose }: Props) {
  const { t } = useTranslation();
  return (
    <ConfirmDialog
      title={t("adminKeys::replace")}
      confirm={t("adminKeys::replace")}
      words={{ stale_revision: "adminKeys::stale", limit_reached: "adminKeys::tooMany" }}
      action={() => replaceSigningKey(number).then(onDone)}
      onClose={onClose}
    >
      <p>{t("adminKeys::newSigns")}</p>
      <p>{t("adminKeys::oldStays", { number })}</p>
      <Callout tone="warning">{t("adminKeys::notRevoked")}</Callout>
      <p>{t("adminKeys::mailed")}</p>
    </ConfirmDialog>
  );
}
