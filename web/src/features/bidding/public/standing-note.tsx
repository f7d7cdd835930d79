import { useTranslation } from "react-i18next";
import type { Product, SaleState } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout, type CalloutTone } from "@/ui/callout";
import { costOf } from "./cost";
import { wonTitle } from "./sale-wording";
import type { Standing } from "./standing";

/** The label is for a badge; the title and text are for the panel. */
export const STANDING_NOTES: Record<
  Exclude<Standing, "none">,
  { tone: CalloutTone; label: MessageKey; title: MessageKey; text: MessageKey }
> = {
  leading: {
    tone: "good",
    label: "myBids::leading",
    title: "standing::leading",
    text: "standing::leadingText",
  },
  leadingUnderReserve: {
    tone: "good",
    label: "myBids::leading",
    title: "standing::leading",
    text: "standing::underReserveText",
  },
  outbid: { tone: "bad", label: "myBids::outbid", title: "standing::outbid", text: "standing::outbidText" },
  won: { tone: "good", label: "myBids::won", title: "standing::topBid", text: "standing::wonText" },
  lost: { tone: "neutral", label: "myBids::lost", title: "standing::lost", text: "standing::outbidText" },
  topUnderReserve: {
    tone: "warning",
    label: "myBids::topOffer",
    title: "standing::topUnderReserve",
    text: "standing::topUnderReserveText",
  },
};

interface Props {
  standing: Exclude<Standing, "none">;
  maximum: number;
  sale: SaleState;
  product: Product;
}

export function StandingNote({ standing, maximum, sale, product }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { tone, title, text } = STANDING_NOTES[standing];
  const won = standing === "won";
  return (
    <Callout
      tone={won && product.awardMode === "seller" ? "info" : tone}
      title={t(won ? wonTitle(product) : title)}
    >
      {t(text, {
        maximum: formats.money(maximum),
        total: formats.money(costOf(sale.currentPrice, product).total),
      })}
      {won && product.awardMode === "seller" && <p>{t("confirm::sellerDecides")}</p>}
    </Callout>
  );
}
