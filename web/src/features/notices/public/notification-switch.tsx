import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Switch } from "@/ui/checkbox";
import { notificationState, wantNotifications } from "../system-notifications";

export function NotificationSwitch({ hint }: { hint?: string }) {
  const { t } = useTranslation();
  const [state, setState] = useState(notificationState);
  if (state === "unsupported") return null;

  return (
    <Switch
      label={t("notice::systemSwitch")}
      hint={state === "blocked" ? t("notice::systemBlocked") : hint}
      checked={state === "on"}
      disabled={state === "blocked"}
      onChange={({ target }) => wantNotifications(target.checked).then(() => setState(notificationState()))}
    />
  );
}
