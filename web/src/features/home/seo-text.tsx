import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Universe } from "@/features/catalogue/public/universes";
import { useContent } from "@/features/information/api/use-content";
import { textBlocks } from "@/features/information/public/text-blocks";
import { useSiteName } from "@/lib/api/site-config";
import { Block } from "./public/block";
import styles from "./seo-text.module.css";

/** The operator's presentation: up to its first paragraph, and the rest on request. */
export function SeoText({ home }: { home: Universe | "main" }) {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const name = useSiteName();
  const blocks = textBlocks(useContent().data?.seoTexts?.[home] ?? "");
  const lead = blocks.findIndex(({ kind }) => kind === "paragraph");
  if (lead < 0) return null;

  return (
    <Block title={t("home::seoTitle", { name })}>
      <div className={styles.text}>
        {blocks.map(({ kind, text, position }) => {
          const Tag = kind === "heading" ? "h3" : "p";
          return (
            <Tag key={position} hidden={!open && position > lead}>
              {text}
            </Tag>
          );
        })}
        {blocks.length > lead + 1 && (
          <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
            {t(open ? "home::readLess" : "home::readMore")}
          </button>
        )}
      </div>
    </Block>
  );
}
