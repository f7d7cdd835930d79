import { Link } from "react-router";
import { sellerPaths } from "@/lib/console-paths";
import styles from "./desk.module.css";

export function LotLink({ productId, name }: { productId: number; name: string }) {
  return (
    <Link to={sellerPaths.lot(productId)} className={styles.lot}>
      {name}
    </Link>
  );
}
