import type { Formats } from "@/lib/i18n/formats";
import { useFormats } from "@/lib/i18n/use-formats";
import styles from "./vehicle-facts.module.css";

export interface Vehicle {
  version?: string | null;
  year?: number | null;
  mileage?: number | null;
}

export function vehicleText(vehicle: Vehicle | null | undefined, { number }: Formats): string {
  const { version, year, mileage } = vehicle ?? {};
  return [version, year, mileage != null && `${number(mileage)}\u00a0km`].filter(Boolean).join(" · ");
}

/** What tells a vehicle from others of its name: "L2H2 dCi 130 · 2018 · 84 000 km". */
export function VehicleFacts({ vehicle }: { vehicle: Vehicle | null | undefined }) {
  const version = vehicle?.version;
  const figures = vehicleText({ ...vehicle, version: null }, useFormats());
  if (!version && !figures) return null;
  return (
    <span className={styles.facts}>
      {version && <span className={styles.version}>{version}</span>}
      {version && figures && " · "}
      <span className={styles.figures}>{figures}</span>
    </span>
  );
}
