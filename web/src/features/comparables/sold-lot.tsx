import { Link } from "react-router";
import { useAttributeFacts } from "@/features/catalogue/public/attributes";
import type { Lot } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Picture } from "@/ui/picture";
import { VehicleFacts } from "@/ui/vehicle-facts";
import styles from "./comparables.module.css";

export function SoldLot({ lot, inNewTab }: { lot: Lot; inNewTab: boolean }) {
  const formats = useFormats();
  const { endDate, currentPrice } = lot.saleState;
  // A machine's price follows its hours, and a property's its surface.
  const measures = useAttributeFacts()(lot.attributes)
    .filter(({ key }) => key === "hours" || key === "surface" || (key === "year" && !lot.vehicle))
    .map(({ value }) => value);

  return (
    <li className={styles.lot}>
      <Picture src={lot.productImageSmallSizeUrl} alt="" loading="lazy" />
      <Link to={lot.productPageUrl} target={inNewTab ? "_blank" : undefined}>
        {lot.productName}
      </Link>
      <strong>{formats.money(currentPrice)}</strong>
      <div className={styles.facts}>
        <VehicleFacts vehicle={lot.vehicle} />
        <p>{[...measures, formats.day(endDate), lot.city].filter(Boolean).join(" · ")}</p>
      </div>
    </li>
  );
}
