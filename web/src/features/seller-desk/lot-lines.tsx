import type { Schemas } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { StatusBadge } from "@/ui/console/status-badges";
import { VehicleFacts } from "@/ui/vehicle-facts";
import type { Award } from "./api/awards";
import { awardLook } from "./award-wording";
import styles from "./money.module.css";

interface Props {
  awards: Award[];
  amountOf(purchase: Schemas["Purchase"]): number;
}

/** One buyer's lots, each with its status and an amount. */
export function LotLines({ awards, amountOf }: Props) {
  const { money } = useFormats();
  return (
    <ul className={styles.lines}>
      {awards.map(({ purchase }) => (
        <li key={purchase.productId}>
          <div>
            {purchase.productName}
            <VehicleFacts vehicle={purchase.vehicle} />
          </div>
          <div className={styles.end}>
            <strong>{money(amountOf(purchase))}</strong>
            <StatusBadge {...awardLook(purchase)} />
          </div>
        </li>
      ))}
    </ul>
  );
}
