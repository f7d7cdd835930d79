import { useTranslation } from "react-i18next";
import { LoginPrompt } from "@/features/account/public/login-prompt";
import { useLoginId } from "@/lib/session/use-login-id";
import { useReturnUrl } from "@/lib/use-return-url";
import { Dialog } from "@/ui/dialog";
import { useBookVisit } from "./api/visits";
import { SlotForm } from "./slot-form";
import type { ViewingPlace } from "./viewing-places";

export function ViewingDialog({ place, onClose }: { place: ViewingPlace; onClose(): void }) {
  const { t } = useTranslation();
  const returnUrl = useReturnUrl();
  const loggedIn = useLoginId() !== null;
  const booking = useBookVisit(place.productId);

  return (
    <Dialog title={[t("visitBooking::book"), place.town].filter(Boolean).join(" · ")} onClose={onClose}>
      {loggedIn ? (
        <>
          <p>{t("visitBooking::forDay")}</p>
          <SlotForm
            offer={place}
            busy={booking.isPending}
            failure={booking.error}
            onBook={(slotId) => booking.mutate(slotId, { onSuccess: onClose })}
          />
        </>
      ) : (
        <LoginPrompt reason={t("visitBooking::needsAccount")} returnUrl={returnUrl} />
      )}
    </Dialog>
  );
}
