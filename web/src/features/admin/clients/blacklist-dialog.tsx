import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Badge } from "@/ui/badge";
import { Checkbox } from "@/ui/checkbox";
import layout from "@/ui/console/console.module.css";
import { ReasonDialog } from "@/ui/console/reason-dialog";
import styles from "../admin.module.css";
import { decideOnClient, useClientFile } from "../api/clients";
import type { ClientFile } from "../models";

export function BlacklistDialog({ client, onClose }: { client: ClientFile["client"]; onClose(): void }) {
  const { t } = useTranslation();
  const formats = useFormats();
  // Opening the dialog reads the file again, since he may have bid after the page was loaded.
  const bids = useClientFile(client.id).data?.runningBids ?? [];
  const [cancelBids, setCancelBids] = useState(true);

  return (
    <ReasonDialog
      title={t("adminClients::blacklist")}
      confirm={t("adminClients::blacklist")}
      hint={t("adminClients::reasonHint")}
      action={(reason) => decideOnClient(client.id, { blacklisted: true, cancelBids, reason })}
      onClose={onClose}
    >
      <p>{t("adminClients::blacklistText", { name: `${client.firstName} ${client.lastName}` })}</p>
      <strong>{t("adminClients::runningBids", { number: bids.length })}</strong>
      {bids.length > 0 && (
        <>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long list */}
          <ul className={styles.runningBids} tabIndex={0}>
            {bids.map(({ productId, name, endDate, currentPrice, leading }) => (
              <li key={productId}>
                {name} {leading && <Badge tone="good">{t("adminSales::leading")}</Badge>}
                <p className={layout.note}>
                  {formats.money(currentPrice)} · → {formats.shortDateTime(endDate)}
                </p>
              </li>
            ))}
          </ul>
          <Checkbox
            label={t("adminClients::cancelBids")}
            checked={cancelBids}
            onChange={({ target }) => setCancelBids(target.checked)}
          />
          <p className={layout.note}>
            {t(cancelBids ? "adminClients::cancelBidsText" : "adminClients::keepBidsText")}
          </p>
        </>
      )}
    </ReasonDialog>
  );
}
