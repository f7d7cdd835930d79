import { useTranslation } from "react-i18next";
import { isGranted } from "@/features/payment/public/award-steps";
import { useAwardWords } from "@/features/payment/public/use-award-words";
import type { Purchase } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { ButtonLink } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { wonTitle } from "./public/sale-wording";

/** After the close, what the seller and the payment have made of a bidder's standing. */
export function PurchaseNote({ purchase }: { purchase: Purchase }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { tone, label, text, action, path, needsBuyer } = useAwardWords(purchase);
  const granted = isGranted(purchase.status);
  const won = granted && purchase.origin === "top_bid" && !purchase.isProperty;

  return (
    <>
      <Callout
        tone={won && tone !== "bad" ? "good" : tone}
        title={won ? t(wonTitle({ ...purchase, awardMode: "automatic" })) : label}
      >
        {granted && <p>{t("standing::wonText", { total: formats.money(purchase.cost.total) })}</p>}
        <p>{text}</p>
      </Callout>
      <ButtonLink variant={needsBuyer ? "electric" : "light"} to={path}>
        {action}
      </ButtonLink>
    </>
  );
}
