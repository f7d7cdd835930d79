import type { ReactNode } from "react";
import { useFormats } from "@/lib/i18n/use-formats";
import { type Vehicle, vehicleText } from "../../vehicle-facts";
import styles from "./cells.module.css";

/** Follows a cell's main text, on the same line. */
export const Aside = ({ children }: { children: ReactNode }) =>
  children ? <span className={styles.aside}> {children}</span> : null;

/** A lot on one line. Where room is short its name and version give way, and its year and mileage stay. */
export function LotName({ name, vehicle }: { name: string; vehicle?: Vehicle | null }) {
  const formats = useFormats();
  return (
    <span className={styles.lot}>
      <span className={styles.shrinking}>
        {name}
        <Aside>{vehicle?.version}</Aside>
      </span>
      <Aside>{vehicleText({ ...vehicle, version: null }, formats)}</Aside>
    </span>
  );
}
