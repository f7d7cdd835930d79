import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useProduct } from "@/features/catalogue/api/use-product";
import type { Deposit } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths } from "@/lib/paths";
import { Badge } from "@/ui/badge";
import { ButtonLink } from "@/ui/button";
import { Picture } from "@/ui/picture";
import { VehicleFacts } from "@/ui/vehicle-facts";
import styles from "./rows.module.css";
import { useDepositWords } from "./use-deposit-words";

export function DepositRow({ deposit }: { deposit: Deposit }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { productId, saleDayId } = deposit;
  const { data: product } = useProduct(productId);
  const { tone, label, text } = useDepositWords(deposit);
  const lotPath = product?.urlsModel.productPagePath ?? paths.product(productId);
  const path = saleDayId ? paths.saleDay(saleDayId) : lotPath;
  const dayTitle = product?.saleDay?.id === saleDayId ? product.saleDay.title : t("home::saleDay");

  return (
    <article className={styles.row}>
      <Picture src={product?.images[0]?.urlSmallSize} alt="" loading="lazy" />
      <div>
        <h3>
          <Link to={path}>{saleDayId ? dayTitle : (product?.name ?? t("notice::lot", { productId }))}</Link>
        </h3>
        {!saleDayId && <VehicleFacts vehicle={product?.vehicle} />}
        <p className={styles.facts}>
          {saleDayId && `${t("dayDeposit::wholeDay")} · `}
          {t(deposit.method === "card" ? "pay::byCard" : "pay::byTransfer")} · {formats.day(deposit.date)}
        </p>
      </div>
      <strong>{formats.money(deposit.amount)}</strong>
      <div className={styles.step}>
        <p>
          <Badge tone={tone}>{label}</Badge> {text}
        </p>
        {tone === "warning" && (
          <ButtonLink size="small" variant="light" to={path}>
            {t(saleDayId ? "dayDeposit::toDay" : "purchase::seeLot")}
          </ButtonLink>
        )}
      </div>
    </article>
  );
}
