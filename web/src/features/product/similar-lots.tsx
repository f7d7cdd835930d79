import { useId } from "react";
import { useTranslation } from "react-i18next";
import { LotCard } from "@/features/catalogue/public/lot-card";
import type { Product } from "@/lib/api/models";
import { ButtonLink } from "@/ui/button";
import { Pending } from "@/ui/pending";
import { useSimilarLots } from "./api/use-similar-lots";
import styles from "./similar-lots.module.css";

export function SimilarLots({ product }: { product: Product }) {
  const { t } = useTranslation();
  const titleId = useId();
  const query = useSimilarLots(product.productId);
  const { data: lots } = query;
  if (lots?.length === 0) return null;

  return (
    <section className={styles.similar} aria-labelledby={titleId}>
      <div className={styles.head}>
        <h2 id={titleId}>{t("product::similar")}</h2>
        <ButtonLink variant="light" size="small" to={product.urlsModel.categoryPath}>
          {t("product::wholeCategory")}
        </ButtonLink>
      </div>
      {!lots && <Pending query={query} height="26rem" />}
      {lots && (
        <div className={styles.lots}>
          {lots.map((lot) => (
            <LotCard key={lot.productId} lot={lot} />
          ))}
        </div>
      )}
    </section>
  );
}
