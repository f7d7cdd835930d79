import { useTranslation } from "react-i18next";
import { ConsentSwitch } from "@/features/consent/public/consent-switch";
import { Card } from "@/ui/card";
import { Column } from "@/ui/column";
import { PageHead } from "@/ui/page-head";
import { usePage } from "./api/use-content";
import styles from "./information.module.css";
import { Prose } from "./prose";

const STORED = [
  { names: "token-vnext, oauth-token, encan-refresh", purpose: "cookies::session" },
  { names: "encan-device", purpose: "cookies::device" },
  { names: "pending-bids-…", purpose: "cookies::pendingBids" },
  { names: "language, culture", purpose: "cookies::language" },
  { names: "notices, outbid-notifications", purpose: "cookies::notices" },
  { names: "react-router-scroll-positions", purpose: "cookies::scroll" },
  { names: "registration-draft", purpose: "cookies::registration" },
  { names: "keywordSearchTriggered", purpose: "cookies::search" },
  { names: "cookie-consent", purpose: "cookies::choice" },
] as const;

/** The operator's text may replace the introduction, but never the choice or the list. */
export function CookiesPage() {
  const { t } = useTranslation();
  const page = usePage("politique-cookie");
  return (
    <Column wide>
      <PageHead title={page?.title ?? t("cookies::title")} intro={page ? undefined : t("cookies::intro")} />
      {page && (
        <Card>
          <Prose text={page.body} />
        </Card>
      )}
      <Card title={t("cookies::analytics")}>
        <ConsentSwitch />
      </Card>
      <Card title={t("cookies::needed")}>
        <dl className={styles.stored}>
          {STORED.map(({ names, purpose }) => (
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
