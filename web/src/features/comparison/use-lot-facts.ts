import { useTranslation } from "react-i18next";
import { useAttributeFacts, useAttributeNames } from "@/features/catalogue/public/attributes";
import type { Product } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import type { Fact } from "./fact-rows";

/** Words what a lot is, and on what terms it is sold. */
export function useLotFacts(): Record<"goods" | "terms", (product: Product) => Fact[]> {
  const { t } = useTranslation();
  const formats = useFormats();
  const { field } = useAttributeNames();
  const attributeFacts = useAttributeFacts();

  function goods(product: Product): Fact[] {
    const technical = product.sections.find((section) => section.section === "TechnicalDetails");
    return [
      { label: field("brand"), value: technical?.brand },
      { label: field("model"), value: technical?.model },
      ...attributeFacts(technical?.attributes ?? {}),
      ...(technical?.details ?? []).map(({ libelle, value }) => ({ label: libelle, value })),
    ];
  }

  function terms({ city, sellerName, fees, vatRegime, isPro, saleState }: Product): Fact[] {
    const vat = {
      standard: formats.percent(fees.lotVatPercent),
      margin: t("comparison::vatMargin"),
      none: t("comparison::vatNone"),
    };
    return [
      { label: t("comparison::place"), value: city },
      { label: t("comparison::seller"), value: sellerName },
      { label: t("comparison::fee"), value: formats.percent(fees.buyerFeePercent) },
      { label: t("comparison::vat"), value: vat[vatRegime] },
      {
        label: t("comparison::deposit"),
        value: saleState.requireBankGuarantee ? formats.money(saleState.bankGuaranteeAmount) : null,
      },
      { label: t("comparison::buyers"), value: isPro ? t("product::prosOnly") : null },
    ];
  }

  return { goods, terms };
}
