import { type Icon, IconChevronDown, IconMenu2 } from "@tabler/icons-react";
import { type ReactNode, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { NavLink, Outlet } from "react-router";
import { classNames } from "@/lib/class-names";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import styles from "./console-layout.module.css";

export interface NavGroup {
  label?: MessageKey;
  links: {
    to: string;
    label: MessageKey;
    icon: Icon;
    /** How many things wait there. */
    count?: number;
    /** Is not current on the addresses under its own. */
    end?: boolean;
  }[];
}

interface Props {
  title: string;
  subtitle?: string;
  groups: NavGroup[];
  /** Shown above the page. */
  notice?: ReactNode;
  /** Shown in place of the page. */
  children?: ReactNode;
}

/** The navigation is a column beside the page, and folds above it on a narrow screen. */
export function ConsoleLayout({ title, subtitle, groups, notice, children }: Props) {
  const { t } = useTranslation();
  const id = useId();
  const [open, setOpen] = useState(false);
  const waiting = groups.flatMap(({ links }) => links).reduce((sum, { count = 0 }) => sum + count, 0);

  return (
    <div className={classNames("page-width", styles.console)}>
      <nav className={styles.nav} aria-label={title}>
        <div className={styles.head}>
          <p>
            <strong>{title}</strong>
            {subtitle}
          </p>
          <button
            type="button"
            className={styles.toggle}
            aria-expanded={open}
            aria-controls={id}
            onClick={() => setOpen(!open)}
          >
            <IconMenu2 size={18} aria-hidden />
            {t("console::menu")}
            <Count value={waiting} />
            <IconChevronDown size={16} aria-hidden />
          </button>
        </div>
        <div id={id} className={classNames(styles.groups, open && styles.open)}>
          {groups.map(({ label, links }) => (
            <div key={links[0]?.to}>
              {label && <p className={styles.group}>{t(label)}</p>}
              {links.map(({ to, label, icon: Icon, count = 0, end }) => (
                <NavLink key={to} to={to} end={end} onClick={() => setOpen(false)}>
                  <Icon size={18} stroke={1.6} aria-hidden />
                  {t(label)}
                  <Count value={count} />
                </NavLink>
              ))}
            </div>
          ))}
        </div>
      </nav>
      <div className={styles.page}>
        {notice}
        {children || <Outlet />}
      </div>
    </div>
  );
}

function Count({ value }: { value: number }) {
  const { t } = useTranslation();
  const formats = useFormats();
  if (value === 0) return null;
  return (
    <span className={styles.count}>
      {formats.number(value)}
      <span className="visually-hidden"> {t("console::waiting")}</span>
    </span>
  );
}
