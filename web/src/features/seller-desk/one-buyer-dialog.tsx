import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Dialog } from "@/ui/dialog";

/** Stands in for a dialog that is about one buyer, when the selection has several. */
export function OneBuyerDialog({ title, onClose }: { title: string; onClose(): void }) {
  const { t } = useTranslation();
  return (
    <Dialog title={title} onClose={onClose}>
      <Callout tone="info">{t("deskMoney::oneBuyer")}</Callout>
      <Button variant="dark" onClick={onClose}>
        {t("action::back")}
      </Button>
    </Dialog>
  );
}
