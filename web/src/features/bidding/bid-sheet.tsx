import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Countdown } from "@/features/catalogue/public/countdown";
import { priceLabel } from "@/features/catalogue/public/sale-labels";
import type { Product, SaleState } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Dialog } from "@/ui/dialog";
import { Picture } from "@/ui/picture";
import { VehicleFacts } from "@/ui/vehicle-facts";
import styles from "./bid-sheet.module.css";

interface Props {
  title: string;
  product: Product;
  sale: SaleState;
  onClose(): void;
  children: ReactNode;
}

/** The dialog in which a bid is confirmed, and which then says what became of it. */
export function BidSheet({ title, product, sale, onClose, children }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  return (
    <Dialog title={title} onClose={onClose}>
      <div className={styles.lot}>
        <Picture src={product.images[0]?.urlSmallSize} alt="" />
        <div>
          <strong>{product.name}</strong>
          <VehicleFacts vehicle={product.vehicle} />
          <p className={styles.live}>
            <span>
              {t(priceLabel(sale))} {formats.money(sale.currentPrice)}
            </span>
            <Countdown sale={sale} />
          </p>
        </div>
      </div>
      {children}
    </Dialog>
  );
}
