import { useTranslation } from "react-i18next";
import { extendSales } from "../api/sales";
import { DurationDialog } from "./duration-dialog";

export type Extension = Awaited<ReturnType<typeof extendSales>>;

interface Props {
  /** All the running sales if left out. */
  productIds?: number[];
  onDone(result: Extension): void;
  onClose(): void;
}

export function ExtendDialog({ productIds, onDone, onClose }: Props) {
  const { t } = useTranslation();
  return (
    <DurationDialog
      title={t("adminSales::extendTitle")}
      confirm={t("adminSales::extend")}
      action={async (order) => onDone(await extendSales({ productIds, ...order }))}
      onClose={onClose}
    >
      <strong>
        {productIds ? t("admin::lotCount", { number: productIds.length }) : t("adminSales::everySale")}
      </strong>
      <p>{t("adminSales::extendText")}</p>
    </DurationDialog>
  );
}
