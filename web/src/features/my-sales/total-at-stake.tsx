import { IconChevronDown } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { AmountsTable } from "@/features/payment/public/amounts-table";
import type { MySale } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { useStake } from "./api/use-stake";
import styles from "./my-sales.module.css";

/** One line with the most that the bidder may owe, which opens on its parts. */
export function TotalAtStake({ bids }: { bids: MySale[] | undefined }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const { data: stake, isError } = useStake(bids);
  // With bids running the line keeps its place at zero, or the rows would jump as a lead is lost.
  if (!stake?.total && !bids?.length) return null;

  return (
    <details className={styles.stake} data-testid="stake">
      <summary>
        {t("stake::title")}
        <strong translate="no">{stake ? formats.money(stake.total) : "…"}</strong>
        <IconChevronDown size={18} aria-hidden />
      </summary>
      <div className={styles.stakeParts}>
        {isError && <p>{t("error::unreachable")}</p>}
        {stake && (
          <AmountsTable
            rows={[
              { label: t("stake::leading", { number: stake.leadingCount }), euros: stake.atMaximums },
              { label: t("stake::atCurrentPrices"), euros: stake.atCurrentPrices, kind: "part" },
              stake.awaitingSellerCount > 0 && {
                label: t("stake::awaitingSeller", { number: stake.awaitingSellerCount }),
                euros: stake.awaitingSeller,
              },
              stake.unpaidCount > 0 && {
                label: t("stake::unpaid", { number: stake.unpaidCount }),
                euros: stake.unpaid,
              },
            ]}
          />
        )}
        <p>{t("stake::note")}</p>
      </div>
    </details>
  );
}
