import { IconHeart } from "@tabler/icons-react";
import { Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import { errorMessage } from "@/lib/api/error-message";
import { classNames } from "@/lib/class-names";
import { lazyOrBlank } from "@/lib/lazy-or-blank";
import { paths } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { showToast } from "@/ui/toasts/toast-store";
import type { Vehicle } from "@/ui/vehicle-facts";
import styles from "./favorite-button.module.css";
import { useFavorite } from "./use-favorite";

const LoginDialog = lazyOrBlank(async () => (await import("../favorite-login-dialog")).FavoriteLoginDialog);

interface Props {
  productId: number;
  /** The lot's, which tells this button from the others of a list. */
  name: string;
  vehicle: Vehicle | null;
  imageUrl: string | null | undefined;
  className?: string;
}

export function FavoriteButton({ productId, name, vehicle, imageUrl, className }: Props) {
  const { t } = useTranslation();
  const loggedIn = useLoginId() !== null;
  const [asking, setAsking] = useState(false);
  const { isFavorite, toggle } = useFavorite(productId, (error) =>
    showToast({
      topic: `favorite:${productId}`,
      tone: "bad",
      title: `${t("favorites::failed")} ${t(errorMessage(error))}`,
      subject: name,
      vehicle,
      href: paths.product(productId),
      imageUrl,
    }),
  );

  return (
    <>
      <button
        type="button"
        className={classNames(styles.button, className)}
        aria-label={t("favorites::toggle", { name })}
        aria-pressed={isFavorite}
        onClick={loggedIn ? toggle : () => setAsking(true)}
      >
        <IconHeart size={20} stroke={1.8} aria-hidden />
      </button>
      {asking && !loggedIn && (
        <Suspense>
          <LoginDialog productId={productId} onClose={() => setAsking(false)} />
        </Suspense>
      )}
    </>
  );
}
