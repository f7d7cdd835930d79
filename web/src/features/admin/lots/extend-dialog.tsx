import { useTranslation } from "react-i18next";
import { extendSales } from "../api/sales";
import { DurationDialog } from "./duration-dialog";

export type Extension = Awaited<ReturnType<typeof extendSales>>;

/** Extends every running sale, with no preview: it is for an outage, when each second counts. */
export function ExtendDialog({ onDone, onClose }: { onDone(result: Extension): void; onClose(): void }) {
  const { t } = useTranslation();
  return (
    <DurationDialog
      title={t("adminSales::extendTitle")}
      confirm={t("adminSales::extend")}
      action={async (order) => onDone(await extendSales(order))}
      onClose={onClose}
    >
      <strong>{t("adminSales::everySale")}</strong>
      <p>{t("adminSales::extendText")}</p>
    </DurationDialog>
  );
}
