import { useTranslation } from "react-i18next";
import { ConsentSwitch } from "@/features/consent/public/consent-switch";
import { useSiteConfig } from "@/lib/api/site-config";
import { Card } from "@/ui/card";
import { Column } from "@/ui/column";
import { PageHead } from "@/ui/page-head";
import { RichText } from "@/ui/rich-text";
import { usePage } from "./api/use-content";
import styles from "./information.module.css";

const STORED = [
  { names: "token-vnext, oauth-token, encan-refresh", purpose: "cookies::session" },
  { names: "encan-device", purpose: "cookies::device" },
  { names: "pending-bids-…", purpose: "cookies::pendingBids" },
  { names: "receipts-…", purpose: "receipts::stored" },
  { names: "language, culture", purpose: "cookies::language" },
  { names: "notices, outbid-notifications", purpose: "cookies::notices" },
  { names: "react-router-scroll-positions", purpose: "cookies::scroll" },
  { names: "registration-draft", purpose: "cookies::registration" },
  { names: "keywordSearchTriggered", purpose: "cookies::search" },
] as const;

const CHOICE = { names: "cookie-consent", purpose: "cookies::choice" } as const;

/** The operator's text may replace the introduction, but never the choice or the list. */
export function CookiesPage() {
  const { t } = useTranslation();
  const page = usePage("politique-cookie");
  const tracks = useSiteConfig()?.tracks;
  return (
    <Column wide>
      <PageHead
        title={page?.title ?? t("cookies::title")}
        intro={page || !tracks ? undefined : t("cookies::intro")}
      />
      {page && (
        <Card>
          <RichText html={page.html} />
        </Card>
      )}
      <Card title={t("cookies::analytics")}>
        {tracks ? <ConsentSwitch /> : <p>{t("cookies::noTracking")}</p>}
      </Card>
      <Card title={t("cookies::needed")}>
        <dl className={styles.stored}>
          {[...STORED, ...(tracks ? [CHOICE] : [])].map(({ names, purpose }) => (
            <div key={names}>
              <dt>{t(purpose)}</dt>
              <dd>{names}</dd>
            </div>
          ))}
        </dl>
      </Card>
    </Column>
  );
}
