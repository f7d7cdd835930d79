import { useTranslation } from "react-i18next";
import { HOME_WORDS } from "@/features/home/public/home-words";
import { brandColours } from "@/ui/brand-colours";
import { BrandMark } from "@/ui/brand-mark";
import { Card } from "@/ui/card";
import layout from "@/ui/console/console.module.css";
import type { Draft } from "../content/draft";
import styles from "./brand.module.css";
import { type BrandValues, DEFAULT_COLOUR } from "./brand-values";
import { parseColour } from "./contrast";

/** A likeness of the home page and of a mail, as they would be once saved. Nothing in it can be pressed. */
export function BrandPreview({ values, draft }: { values: BrandValues; draft: Draft }) {
  const { t } = useTranslation();
  const { name, logoUrl, iconUrl, universes } = values;
  const { headline, pitch } = draft.home[0]?.texts ?? {};
  const words = HOME_WORDS[universes];

  return (
    <Card title={t("admin::preview")} className={styles.preview}>
      <div className={layout.stack} style={brandColours(parseColour(values.colour) ?? DEFAULT_COLOUR)}>
        <div className={styles.site}>
          <p className={styles.tab}>
            <BrandMark iconUrl={iconUrl} />
            <span>{name}</span>
          </p>
          <p className={styles.header}>
            <BrandMark logoUrl={logoUrl} iconUrl={iconUrl} />
            <strong>{name}</strong>
          </p>
          <div className={styles.hero}>
            <strong>{headline?.trim() || t(words.title)}</strong>
            <p>{pitch?.trim() || t(words.text)}</p>
          </div>
          <p className={styles.actions}>
            <span className={styles.button}>{t("bid::submit")}</span>
            <span className={styles.link}>{t("home::seeAll")}</span>
          </p>
          <p className={styles.footer}>
            <strong>{name}</strong>
            {draft.footerLinks.map(({ key, texts }) => (
              <span key={key}>{texts.label}</span>
            ))}
          </p>
        </div>
        <div className={styles.mail}>
          <p className={layout.note}>{t("adminBrand::mail")}</p>
          <div>
            {logoUrl && <BrandMark logoUrl={logoUrl} />}
            <strong>{name}</strong>
            <p>{t("adminBrand::mailText")}</p>
            <span className={styles.button}>{t("bid::submit")}</span>
          </div>
        </div>
      </div>
    </Card>
  );
}
