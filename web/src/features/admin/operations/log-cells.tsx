import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { adminPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import layout from "@/ui/console/console.module.css";
import { StatusBadge, type StatusLook } from "@/ui/console/status-badges";
import styles from "../admin.module.css";
import type { LoggedAction } from "../models";
import { LotLink } from "../record-links";

const OUTCOMES: Record<NonNullable<LoggedAction["outcome"]>, StatusLook> = {
  accepted: { label: "adminCards::accepted", tone: "good" },
  rejected: { label: "adminLog::rejected", tone: "bad" },
  done: { label: "adminCards::done", tone: "good" },
  failed: { label: "adminCards::failed", tone: "bad" },
  sent_again: { label: "adminLog::sentAgain", tone: "info" },
  to_seller: { label: "adminLog::toSeller", tone: "neutral" },
  from_seller: { label: "adminLog::fromSeller", tone: "neutral" },
};

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** Writes a length of time in the largest unit that gives a whole number. */
function duration(seconds: number, culture: string): string {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return (seconds / size).toLocaleString(culture, {
    style: "unit",
    unit,
    unitDisplay: "long",
    signDisplay: "always",
  });
}

/** Names the lot, the client and the seller that an action was about. A deleted account has only its number. */
export function SubjectCell({
  productId,
  clientId,
  clientName,
  sellerId,
  sellerName,
  address,
}: LoggedAction) {
  const { t } = useTranslation();
  if (productId === null && clientId === null && sellerId === null && !address) return null;
  return (
    <div className={layout.lines}>
      {productId !== null && (
        <span className={styles.figure}>
          <LotLink id={productId} />
        </span>
      )}
      {clientId !== null && (
        <Link to={adminPaths.client(clientId)}>
          {clientName?.trim() || t("admin::clientNumber", { id: clientId })}
        </Link>
      )}
      {sellerId !== null && <Link to={adminPaths.seller(sellerId)}>{sellerName}</Link>}
      {address && <span className={layout.typed}>{address}</span>}
    </div>
  );
}

/** Says how a payment was settled, which way a payout went, how much it was and how far a sale was extended. */
export function ResultCell({ outcome, amount, seconds }: LoggedAction) {
  const formats = useFormats();
  if (outcome === null && amount === null && seconds === null) return null;
  return (
    <div className={layout.lines}>
      {outcome && <StatusBadge {...OUTCOMES[outcome]} />}
      {amount !== null && <strong className={styles.figure}>{formats.money(amount)}</strong>}
      {seconds !== null && <strong className={styles.figure}>{duration(seconds, formats.culture)}</strong>}
    </div>
  );
}
