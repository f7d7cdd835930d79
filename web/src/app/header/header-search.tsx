import { IconSearch } from "@tabler/icons-react";
import { type RefObject, Suspense, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useMatch } from "react-router";
import type { Universe } from "@/features/catalogue/public/universes";
import { lazyOrBlank } from "@/lib/lazy-or-blank";
import { routes } from "@/lib/paths";
import styles from "./header.module.css";

const SearchBox = lazyOrBlank(async () => (await import("@/features/search/public/search-box")).SearchBox);

/** A lot's page loads nothing that bidding can do without, so there a button stands in until it is pressed. */
export function HeaderSearch({ universe }: { universe?: Universe }) {
  const { t } = useTranslation();
  const slot = useRef<HTMLDivElement>(null);
  const [asked, setAsked] = useState(false);
  const [needed, setNeeded] = useState(false);
  if (useMatch(routes.product) === null && !needed) setNeeded(true);

  const standIn = (
    <button
      type="button"
      className={styles.standIn}
      aria-label={t("searchBox::submit")}
      onClick={() => setAsked(true)}
    >
      <IconSearch size={20} aria-hidden />
      <span>{t("searchBox::submit")}</span>
    </button>
  );

  return (
    <div ref={slot} className={styles.search}>
      {needed || asked ? (
        <Suspense fallback={standIn}>
          <SearchBox size="header" universe={universe} />
          {asked && <HandOver slot={slot} />}
        </Suspense>
      ) : (
        standIn
      )}
    </div>
  );
}

/** Passes the press on to the real box as it arrives: a field on a desktop, a button on a phone. */
function HandOver({ slot }: { slot: RefObject<HTMLElement | null> }) {
  useEffect(() => {
    const control = slot.current?.querySelector<HTMLElement>("input, button");
    control?.focus();
    control?.click();
  }, [slot]);
  return null;
}
