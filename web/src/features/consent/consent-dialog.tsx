import { useTranslation } from "react-i18next";
import { Dialog } from "@/ui/dialog";
import { ConsentSwitch } from "./public/consent-switch";

export function ConsentDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation();
  return (
    <Dialog title={t("footer::cookiePreferences")} onClose={onClose}>
      <ConsentSwitch />
    </Dialog>
  );
}
