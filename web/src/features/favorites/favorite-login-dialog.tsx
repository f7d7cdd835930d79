import { useTranslation } from "react-i18next";
import { LoginPrompt } from "@/features/account/public/login-prompt";
import { paths } from "@/lib/paths";
import { useReturnUrl } from "@/lib/use-return-url";
import { Dialog } from "@/ui/dialog";
import { withWish } from "./wish-address";

/** What a visitor gets for tapping a heart. Its ways in lead back to the page, with that heart. */
export function FavoriteLoginDialog({ productId, onClose }: { productId: number; onClose(): void }) {
  const { t } = useTranslation();
  const returnUrl = withWish(useReturnUrl() ?? paths.home, productId);
  return (
    <Dialog title={t("favorites::add")} onClose={onClose}>
      <LoginPrompt reason={t("favorites::loginNeeded")} returnUrl={returnUrl} />
    </Dialog>
  );
}
