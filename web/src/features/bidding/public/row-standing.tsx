import { useTranslation } from "react-i18next";
import { SaleBadge } from "@/features/catalogue/public/sale-badge";
import type { SaleState } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Badge } from "@/ui/badge";
import type { Standing } from "./standing";
import { STANDING_NOTES } from "./standing-note";

interface Props {
  sale: SaleState;
  standing: Standing;
  maximum: number | null;
}

/** Where the bidder stands, in a word or two. */
export function RowStanding({ sale, standing, maximum }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();

  if (standing === "none" || maximum === null) {
    return (
      <>
        <SaleBadge sale={sale} />
        {sale.outcome !== "withdrawn" && <p>{t("myBids::noBid")}</p>}
      </>
    );
  }
  if (standing === "won" && !sale.isSold) return <Badge tone="info">{t("myBids::topOffer")}</Badge>;
  const { tone, label } = STANDING_NOTES[standing];
  return (
    <>
      <Badge tone={tone}>{t(label)}</Badge>
      {standing !== "won" && <p>{t("myBids::maximum", { amount: formats.money(maximum) })}</p>}
      {(standing === "leadingUnderReserve" || standing === "topUnderReserve") && (
        <p>{t("reserve::notMet")}</p>
      )}
    </>
  );
}
