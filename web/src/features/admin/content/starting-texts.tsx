import { IconPlus } from "@tabler/icons-react";
import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import { useSiteName } from "@/lib/api/site-config";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { classNames } from "@/lib/class-names";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import { Pending } from "@/ui/pending";
import styles from "../admin.module.css";
import type { LanguageCode } from "../models";
import { SmallButton } from "../small-button";
import type { Draft } from "./draft";
import { fillBlanks, loadStartingPages } from "./starting-pages";

interface Props {
  language: LanguageCode;
  draft: Draft;
  onAdd(page: Schemas["InformationPage"]): void;
}

/** Offers a first version of each page that the law asks for and the content lacks. */
export function StartingTexts({ language, draft, onAdd }: Props) {
  const { t } = useTranslation();
  const known = { ...draft.legalNotice[0]?.texts, site: useSiteName() };
  const query = useQuery({
    queryKey: useQueryKeys().console("adminStartingPages", language),
    queryFn: () => loadStartingPages(language),
  });
  if (!query.data) return <Pending query={query} height="10rem" />;

  const missing = query.data.filter(({ slug }) => !draft.pages.some(({ texts }) => texts.slug === slug));
  return (
    <Callout tone="neutral" title={t("adminContent::starting")}>
      <p>{t("adminContent::startingText")}</p>
      <div className={classNames(layout.row, styles.offers)}>
        {missing.map((page) => (
          <SmallButton key={page.slug} onClick={() => onAdd({ ...page, body: fillBlanks(page.body, known) })}>
            <IconPlus size={16} aria-hidden />
            <span className="visually-hidden">{t("adminContent::add")} </span>
            <span lang={language}>{page.title}</span>
          </SmallButton>
        ))}
      </div>
    </Callout>
  );
}
