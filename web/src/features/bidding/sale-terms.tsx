import { IconArrowBackUp, IconClockPlus, IconGavel, IconLock, IconReceipt } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import type { Product } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { modeTerm } from "./public/sale-wording";
import styles from "./sale-terms.module.css";

const VAT = { standard: "terms::vatStandard", margin: "terms::vatMargin", none: "terms::vatNone" } as const;

export function SaleTerms({ product }: { product: Product }) {
  const { fees, slidingSeconds, saleState } = product;
  const { t } = useTranslation();
  const formats = useFormats();
  const delay =
    slidingSeconds % 60 === 0
      ? t("terms::minutes", { minutes: slidingSeconds / 60 })
      : t("countdown::seconds", { seconds: slidingSeconds });

  return (
    <ul className={styles.terms}>
      <li>
        <IconReceipt size={18} stroke={1.6} aria-hidden />
        {t(VAT[product.vatRegime], { rate: formats.percent(fees.lotVatPercent) })}{" "}
        {fees.buyerFeePercent === 0
          ? t("order::noFee")
          : t("terms::fees", {
              fee: formats.percent(fees.buyerFeePercent),
              vat: formats.percent(fees.feeVatPercent),
            })}
      </li>
      <li>
        <IconClockPlus size={18} stroke={1.6} aria-hidden />
        {slidingSeconds > 0 ? t("terms::sliding", { delay }) : t("terms::hardClose")}
        {product.linkedProductIds.length > 0 &&
          ` ${t("dayLot::linkedTo", { count: product.linkedProductIds.length })}`}
      </li>
      <li>
        <IconGavel size={18} stroke={1.6} aria-hidden />
        {t(modeTerm(product))}
      </li>
      <li>
        <IconArrowBackUp size={18} stroke={1.6} aria-hidden />
        {t(product.hasRightOfWithdrawal ? "order::withdrawal" : "order::noWithdrawal")}
      </li>
      {saleState.requireBankGuarantee && (
        <li>
          <IconLock size={18} stroke={1.6} aria-hidden />
          {t("deposit::title", { amount: formats.money(saleState.bankGuaranteeAmount) })}
        </li>
      )}
    </ul>
  );
}
