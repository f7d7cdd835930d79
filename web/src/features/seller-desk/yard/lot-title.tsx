import { VehicleFacts } from "@/ui/vehicle-facts";
import type { YardLot } from "../api/pick-ups";
import { useYardWords } from "./use-yard-words";
import styles from "./yard.module.css";

export function LotTitle({ lot }: { lot: YardLot }) {
  const marks = useYardWords().marks(lot);
  return (
    <span className={styles.title}>
      <strong>{lot.purchase.productName}</strong> <VehicleFacts vehicle={lot.purchase.vehicle} />{" "}
      {marks && <span>{marks}</span>}
    </span>
  );
}
