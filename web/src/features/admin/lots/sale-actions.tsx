import { IconStar, IconStarFilled } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Failure } from "@/ui/console/failure";
import { ReasonDialog } from "@/ui/console/reason-dialog";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { useIsAdministrator } from "../access";
import styles from "../admin.module.css";
import { setFlagship, withdrawSale } from "../api/sales";
import type { BoardRow } from "../models";
import { SmallButton } from "../small-button";
import type { PageDialog } from "../use-dialog";
import { BiddersDialog } from "./bidders-dialog";
import { isLive } from "./sale-cells";

interface Props {
  row: BoardRow;
  dialog: PageDialog;
}

export function SaleActions({ row, dialog }: Props) {
  const { t } = useTranslation();
  const { productId, productName, productIsFlagship } = row.card;
  const flagship = useConsoleMutation(() => setFlagship(productId, !productIsFlagship));
  const isAdministrator = useIsAdministrator();
  const Star = productIsFlagship ? IconStarFilled : IconStar;

  const withdraw = () =>
    dialog.open(
      <ReasonDialog
        title={t("adminSales::withdrawTitle")}
        confirm={t("adminSales::withdraw")}
        hint={t("adminSales::withdrawHint")}
        action={(reason) => withdrawSale(productId, reason)}
        onClose={dialog.close}
      >
        <strong>{productName}</strong>
        <p>{t("adminSales::withdrawText")}</p>
      </ReasonDialog>,
    );

  return (
    <div className={styles.actions}>
      {isAdministrator && (row.progress.stage === "running" || row.progress.stage === "finished") && (
        <SmallButton onClick={() => dialog.open(<BiddersDialog row={row} onClose={dialog.close} />)}>
          {t("adminSales::bidders")}
        </SmallButton>
      )}
      {isLive(row) && <SmallButton onClick={withdraw}>{t("adminSales::withdrawShort")}</SmallButton>}
      {isLive(row) && isAdministrator && (
        <SmallButton
          aria-label={t("adminSales::flagship")}
          title={t("adminSales::flagship")}
          aria-pressed={productIsFlagship}
          busy={flagship.isPending}
          onClick={() => flagship.mutate()}
        >
          <Star size={18} stroke={1.6} aria-hidden />
        </SmallButton>
      )}
      <Failure error={flagship.error} />
    </div>
  );
}
