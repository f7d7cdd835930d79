import { IconCrown } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { useCurrentClient } from "@/features/account/public/current-account";
import { useSiteName } from "@/lib/api/site-config";
import { Card } from "@/ui/card";
import { PageHead } from "@/ui/page-head";
import styles from "./profile.module.css";

const FACTS = [
  { title: "vip::grantTitle", text: "vip::grantText" },
  { title: "vip::badgeTitle", text: "vip::badgeText" },
  { title: "vip::fairTitle", text: "vip::fairText" },
] as const;

export function VipPage() {
  const { t } = useTranslation();
  const { isVip } = useCurrentClient();
  const site = useSiteName();

  return (
    <>
      <PageHead title={t("vip::title")} />
      <div className={styles.status}>
        <IconCrown size={40} stroke={1.4} aria-hidden />
        <div>
          <h2>{t(isVip ? "vip::member" : "vip::notMember")}</h2>
          <p>{t("vip::intro", { site })}</p>
        </div>
      </div>
      <div className={styles.facts}>
        {FACTS.map(({ title, text }) => (
          <Card key={title} title={t(title)}>
            <p>{t(text)}</p>
          </Card>
        ))}
      </div>
    </>
  );
}
