import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { sellerPaths } from "@/lib/console-paths";
import { Callout } from "@/ui/callout";
import { useSellerOverview } from "../api/use-seller-overview";
import { useDuties } from "./duties";

/** Says what keeps all the seller's lots from being published and invoiced, if anything does. */
export function IdentityNotice() {
  const { t } = useTranslation();
  const { missingIdentity } = useSellerOverview();
  if (missingIdentity !== "seller_siret" && missingIdentity !== "marketplace") return null;
  return (
    <Callout tone="warning" title={t("identity::blocked")}>
      {missingIdentity === "marketplace" ? (
        t("identity::noMarketplace")
      ) : (
        <>
          {t("identity::noSiret")} <WayToProfile />
        </>
      )}
    </Callout>
  );
}

/** Goes beside a choice of VAT regime, since a seller outside VAT needs no number. */
export function VatNumberNotice({ regime }: { regime: string }) {
  const { t } = useTranslation();
  const { missingIdentity } = useSellerOverview();
  if (missingIdentity !== "seller_vat_number" || !["standard", "margin"].includes(regime)) return null;
  return (
    <Callout tone="warning" role="status">
      {t("identity::noVatNumber")} <WayToProfile target="_blank" />
    </Callout>
  );
}

function WayToProfile({ target }: { target?: "_blank" }) {
  const { t } = useTranslation();
  if (!useDuties().mayOpen(sellerPaths.profile)) return t("identity::askManager");
  return (
    <Link to={sellerPaths.profile} target={target}>
      {t("identity::complete")}
    </Link>
  );
}
