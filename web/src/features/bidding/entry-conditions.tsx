import { useTranslation } from "react-i18next";
import type { Product, SaleState } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";

/** What a bidder will be asked for, told before he has an account. */
export function EntryConditions({ product, sale }: { product: Product; sale: SaleState }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const conditions = [
    product.isPro &&
      t(product.requiresVerifiedCompany ? "order::verifiedOnly" : "refusal::professionalsOnly"),
    sale.requireProductAuthorization && t("refusal::authorizationRequired"),
    sale.requireBankGuarantee && t("deposit::required", { amount: formats.money(sale.bankGuaranteeAmount) }),
  ].filter((condition) => condition !== false);

  if (conditions.length === 0) return null;
  return (
    <Callout tone="neutral">
      {conditions.map((condition) => (
        <p key={condition}>{condition}</p>
      ))}
    </Callout>
  );
}
