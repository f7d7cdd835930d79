import { useTranslation } from "react-i18next";
import { Card } from "@/ui/card";
import { useLotComparables } from "../api/comparables";
import styles from "../comparables.module.css";
import { PastSales } from "./past-sales";

/** The card of a lot's page. It is absent unless enough like lots were sold. */
export function LotComparables({ productId }: { productId: number }) {
  const { t } = useTranslation();
  const comparables = useLotComparables(productId);
  if (!comparables) return null;
  return (
    <Card title={t("comparables::title")} className={styles.card}>
      <PastSales comparables={comparables} rowsAtFirst={5} />
    </Card>
  );
}
