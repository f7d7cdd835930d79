import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { adminPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { withQuery } from "@/lib/paths";
import layout from "@/ui/console/console.module.css";
import { vehicleText } from "@/ui/vehicle-facts";
import styles from "../admin.module.css";
import { BiddersDialog } from "../lots/bidders-dialog";
import type { Flag } from "../models";
import { SmallButton } from "../small-button";
import type { PageDialog } from "../use-dialog";
import { SaleBadge } from "./sale-badge";

/** The search matches parts of words, so a short number alone could leave the lot off the first page. */
const salePath = ({ productId, name }: Flag["lots"][number]) =>
  withQuery(adminPaths.sales, { etat: "all", q: `${productId} ${name}`, detail: productId });

export function FlaggedLots({ flag: { lots, lotsCount }, dialog }: { flag: Flag; dialog: PageDialog }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const unlisted = lotsCount - lots.length;
  return (
    <>
      <div className={layout.lines}>
        <h3>{t("adminFlags::lots")}</h3>
        {lots.some(({ isFinished }) => !isFinished) && (
          <p className={layout.note}>{t("adminFlags::cancelHint")}</p>
        )}
      </div>
      <ul className={styles.entries}>
        {lots.map((lot) => (
          <li key={lot.productId} className={layout.stack}>
            <Link className={layout.typed} to={salePath(lot)}>
              {[lot.name, vehicleText(lot.vehicle, formats)].filter(Boolean).join(" · ")}
            </Link>
            <div className={layout.spread}>
              <p className={layout.row}>
                <SaleBadge isOnSale={!lot.isFinished} />
                <span className={layout.note}>{t("admin::lotNumber", { id: lot.productId })}</span>
              </p>
              <SmallButton onClick={() => dialog.open(<BiddersDialog lot={lot} onClose={dialog.close} />)}>
                {t("adminSales::bidders")}
              </SmallButton>
            </div>
          </li>
        ))}
      </ul>
      {unlisted > 0 && (
        <p className={layout.note}>{t("adminFlags::moreLots", { number: formats.number(unlisted) })}</p>
      )}
    </>
  );
}
