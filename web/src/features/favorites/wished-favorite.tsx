import { useEffect, useEffectEvent } from "react";
import { useTranslation } from "react-i18next";
import { useLocation, useNavigate } from "react-router";
import { errorMessage } from "@/lib/api/error-message";
import { paths } from "@/lib/paths";
import { showToast } from "@/ui/toasts/toast-store";
import { useFavorite } from "./public/use-favorite";
import { useWishedFavorite } from "./use-wished-favorite";
import { withoutWish } from "./wish-address";

/** Adds the favourite that the address asks for, and takes it out of the address so that it is added once. */
export function WishedFavorite() {
  const productId = useWishedFavorite();
  return productId && <Adding key={productId} productId={productId} />;
}

function Adding({ productId }: { productId: number }) {
  const { t } = useTranslation();
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const { add } = useFavorite(productId, (error) =>
    showToast({
      topic: `favorite:${productId}`,
      tone: "bad",
      title: t("favorites::failed"),
      subject: t(errorMessage(error)),
      href: paths.product(productId),
      imageUrl: null,
    }),
  );
  const grant = useEffectEvent(() => {
    add();
    void navigate(withoutWish(pathname + search), { replace: true, preventScrollReset: true });
  });

  useEffect(() => grant(), []);
  return null;
}
