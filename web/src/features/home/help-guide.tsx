import { IconHelpCircle, IconX } from "@tabler/icons-react";
import { useEffect, useId, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useContent } from "@/features/information/api/use-content";
import { STEPS } from "@/features/information/public/steps";
import { useSiteConfig } from "@/lib/api/site-config";
import { paths } from "@/lib/paths";
import { FullScreen } from "@/ui/full-screen";
import { useNarrowScreen } from "@/ui/use-narrow-screen";
import { useSlideIn } from "@/ui/use-slide-in";
import styles from "./help-guide.module.css";
import steps from "./how-it-works.module.css";

const [VISIT, OFFER, ACQUISITION] = STEPS.realEstate;

/** Each leads to the operator's page of that slug, or else to his support site, or else to the terms. */
const TOPICS = [
  { ...VISIT, link: "howTo::visitHelp", slug: "visiter-un-bien" },
  { ...OFFER, link: "howTo::offerHelp", slug: "bien-encherir" },
  { ...ACQUISITION, link: "howTo::acquisitionHelp", slug: "fixer-son-budget" },
] as const;

/** A button that opens the guide to buying a property: a toast on a desktop, the whole screen on a phone. */
export function HelpGuide() {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const Frame = useNarrowScreen() ? FullScreen : Toast;

  function close() {
    setOpen(false);
    opener.current?.focus({ preventScroll: true });
  }

  return (
    <>
      <button
        ref={opener}
        type="button"
        className={styles.opener}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <IconHelpCircle size={20} aria-hidden />
        {t("howTo::guide")}
      </button>
      {open && (
        <Frame title={t("howTo::guide")} onClose={close}>
          <Topics />
        </Frame>
      )}
    </>
  );
}

function Toast({ title, onClose, children }: Parameters<typeof FullScreen>[0]) {
  const { t } = useTranslation();
  const titleId = useId();
  const toast = useSlideIn<HTMLDivElement>(16);
  useEffect(() => toast.current.focus(), [toast]);

  return (
    <div
      ref={toast}
      role="dialog"
      tabIndex={-1}
      className={styles.toast}
      aria-labelledby={titleId}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        <button type="button" aria-label={t("action::close")} onClick={onClose}>
          <IconX size={20} aria-hidden />
        </button>
      </div>
      {children}
    </div>
  );
}

function Topics() {
  const { t } = useTranslation();
  const config = useSiteConfig();
  const pages = useContent().data?.pages ?? [];
  const fallback = config?.realEstateHelpUrl ?? config?.helpUrl ?? paths.terms;
  return (
    <ol className={styles.topics}>
      {TOPICS.map(({ title, text, link, slug }) => (
        <li key={slug} className={steps.step}>
          <strong>{t(title)}</strong>
          <span>{t(text)}</span>
          <Link to={pages.some((page) => page.slug === slug) ? paths.information(slug) : fallback}>
            {t(link)}
          </Link>
        </li>
      ))}
    </ol>
  );
}
