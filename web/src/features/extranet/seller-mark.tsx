import { IconBuildingBank } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Picture } from "@/ui/picture";
import styles from "./extranet.module.css";
import type { Seller } from "./with-seller";

export function SellerMark({ seller }: { seller: Seller }) {
  const { t } = useTranslation();
  return (
    <div className={styles.mark}>
      <span className={styles.logo}>
        {seller.logoUrl ? (
          <Picture src={seller.logoUrl} alt="" />
        ) : (
          <IconBuildingBank size={30} stroke={1.5} aria-hidden />
        )}
      </span>
      <p>
        <small>{t("extranetPage::name")}</small>
        <strong>{seller.sellerName}</strong>
      </p>
    </div>
  );
}
