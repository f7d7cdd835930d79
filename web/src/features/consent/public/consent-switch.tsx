import { useTranslation } from "react-i18next";
import { useObservable } from "@/lib/observable";
import { Switch } from "@/ui/checkbox";
import { analyticsConsent, answerConsent } from "./consent";

export function ConsentSwitch() {
  const { t } = useTranslation();
  return (
    <Switch
      label={t("cookies::allow")}
      hint={t("cookies::analyticsText")}
      checked={useObservable(analyticsConsent) ?? false}
      onChange={({ target }) => answerConsent(target.checked)}
    />
  );
}
