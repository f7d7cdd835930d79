import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { Link, matchPath, Outlet, useLocation } from "react-router";
import { classNames } from "@/lib/class-names";
import styles from "./customer-space.module.css";
import { useCustomerLinks } from "./use-customer-links";

export function CustomerSpace() {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const nav = useRef<HTMLElement>(null);
  const links = useCustomerLinks();
  const current = links.find(({ to, routes = [to] }) =>
    routes.some((route) => matchPath(route, pathname)),
  )?.to;

  // On a phone the links scroll sideways, and the current one may be out of sight.
  useEffect(() => {
    const link = current && nav.current?.querySelector<HTMLElement>("[aria-current]");
    if (link)
      nav.current?.scrollTo({ left: link.offsetLeft - (nav.current.clientWidth - link.clientWidth) / 2 });
  }, [current]);

  return (
    <div className={classNames("page-width", styles.space)}>
      <nav ref={nav} className={styles.nav} aria-label={t("account::mine")}>
        {links.map(({ label, icon: Icon, to, state }) => (
          <Link key={to} to={to} state={state} aria-current={to === current ? "page" : undefined}>
            <Icon size={20} stroke={1.6} aria-hidden />
            {t(label)}
          </Link>
        ))}
      </nav>
      <div className={styles.page}>
        <Outlet />
      </div>
    </div>
  );
}
