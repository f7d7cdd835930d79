import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { ContactCard, contactName } from "@/features/staff/public/contact-card";
import { adminPaths } from "@/lib/console-paths";
import { Badge } from "@/ui/badge";
import layout from "@/ui/console/console.module.css";
import { ReasonDialog } from "@/ui/console/reason-dialog";
import { Dialog } from "@/ui/dialog";
import { LoadError } from "@/ui/load-error";
import { Pagination } from "@/ui/pagination";
import { Skeleton } from "@/ui/skeleton";
import styles from "../admin.module.css";
import { cancelBids, useBidders } from "../api/sales";
import type { SaleBidder } from "../models";
import { SmallButton } from "../small-button";

interface Props {
  lot: { productId: number; name: string; isFinished: boolean };
  onClose(): void;
}

export function BiddersDialog({ lot: { productId, name, isFinished }, onClose }: Props) {
  const { t } = useTranslation();
  const [page, setPage] = useState(1);
  const [cancelled, setCancelled] = useState<SaleBidder>();
  const { data, isError, refetch } = useBidders(productId, page);

  if (cancelled) {
    return (
      <ReasonDialog
        title={t("adminSales::cancelBids")}
        confirm={t("adminSales::cancelBids")}
        hint={t("adminSales::publicReason")}
        action={(reason) => cancelBids(productId, { bidderAlias: cancelled.bidderAlias, reason })}
        onClose={() => setCancelled(undefined)}
      >
        <strong>{name}</strong>
        <p>{t("adminSales::cancelText", { name: contactName(cancelled.contact) })}</p>
      </ReasonDialog>
    );
  }

  return (
    <Dialog title={t("adminSales::bidders")} onClose={onClose}>
      <strong>{name}</strong>
      {!data && (isError ? <LoadError onRetry={refetch} /> : <Skeleton height="8rem" />)}
      {data?.total === 0 && <p>{t("adminSales::noBidders")}</p>}
      <ul className={styles.entries}>
        {data?.value.map((bidder) => (
          <li key={bidder.bidderAlias} className={layout.lines}>
            <p className={layout.row}>
              <Link to={adminPaths.client(bidder.contact.clientId)}>
                {t("adminSales::alias", { alias: bidder.bidderAlias })}
              </Link>
              <Badge>
                {bidder.bidsCount > 0
                  ? t("adminSales::bids", { number: bidder.bidsCount })
                  : t("adminSales::cancelled")}
              </Badge>
              {bidder.leading && <Badge tone="good">{t("adminSales::leading")}</Badge>}
            </p>
            <ContactCard contact={bidder.contact} brief />
            {!isFinished && bidder.bidsCount > 0 && (
              <SmallButton onClick={() => setCancelled(bidder)}>{t("adminSales::cancelBids")}</SmallButton>
            )}
          </li>
        ))}
      </ul>
      {data && <Pagination page={page} pages={data.totalPage} onChange={setPage} />}
    </Dialog>
  );
}
