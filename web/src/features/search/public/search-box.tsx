import { IconSearch } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router";
import type { Universe } from "@/features/catalogue/public/universes";
import { classNames } from "@/lib/class-names";
import { routes } from "@/lib/paths";
import { FullScreen } from "@/ui/full-screen";
import { useNarrowScreen } from "@/ui/use-narrow-screen";
import { SearchForm } from "../search-form";
import styles from "./search-box.module.css";

interface Props {
  /** Both by default. */
  universe?: Universe;
  size?: "hero" | "header";
}

const PLACEHOLDERS = {
  realEstate: "searchBox::realEstate",
  equipment: "searchBox::equipment",
} as const;

/** Keywords and suggestions. On a phone they take the whole screen, as the keyboard leaves little of it. */
export function SearchBox({ universe, size = "header" }: Props) {
  const { t } = useTranslation();
  const narrow = useNarrowScreen();
  const [open, setOpen] = useState(false);
  const { pathname, search } = useLocation();
  // In a console, `q` is the search of a table.
  const isConsole = [routes.sellerConsole, routes.administration].some((path) => pathname.startsWith(path));
  const keywords = isConsole ? "" : (new URLSearchParams(search).get("q") ?? "");
  const placeholder = t(universe ? PLACEHOLDERS[universe] : "searchBox::anything");
  const close = () => setOpen(false);

  if (!narrow) return <SearchForm {...{ universe, keywords, placeholder }} look={size} />;
  return (
    <>
      <button
        type="button"
        className={size === "hero" ? classNames(styles.field, styles.hero, styles.opener) : styles.icon}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <IconSearch size={22} aria-hidden />
        <span className="visually-hidden">{t("searchBox::submit")}</span>{" "}
        {size === "hero" && <span className={styles.text}>{placeholder}</span>}
      </button>
      {open && (
        <FullScreen title={t("searchBox::title")} onClose={close}>
          <SearchForm {...{ universe, keywords, placeholder }} look="sheet" onDone={close} />
        </FullScreen>
      )}
    </>
  );
}
