import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useUser } from "@/features/account/api/use-user";
import { LISTING_PARTS } from "@/features/catalogue/public/listing-parts";
import type { Product } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths } from "@/lib/paths";
import { Callout } from "@/ui/callout";
import { foldCorrections } from "./fold-corrections";
import styles from "./lot-notices.module.css";

/** What must be read before the listing: that it is a preview, and what has changed since the first bid. */
export function LotNotices({ product: { productId, isPublished, corrections } }: { product: Product }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const role = useUser()?.role;
  if (isPublished && corrections.length === 0) return null;

  return (
    <div className={styles.notices}>
      {!isPublished && (
        <Callout tone="info" title={t("lotNotice::preview")}>
          {t("lotNotice::previewText")}{" "}
          <Link to={role === "admin" || role === "moderator" ? paths.moderation : paths.sellerLot(productId)}>
            {t("lotNotice::backToConsole")}
          </Link>
        </Callout>
      )}
      {corrections.length > 0 && (
        <Callout tone="warning" title={t("lotNotice::corrections")}>
          <ul>
            {foldCorrections(corrections).map(({ date, part, note }) => (
              <li key={date + part}>
                <time dateTime={date}>{formats.shortDateTime(date)}</time> ·{" "}
                <strong>{t(LISTING_PARTS[part])}</strong>
                {note && ` · ${note}`}
              </li>
            ))}
          </ul>
        </Callout>
      )}
    </div>
  );
}
