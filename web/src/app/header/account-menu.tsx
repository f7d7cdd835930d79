import { IconLogout, IconUserCircle } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { logOut } from "@/features/account/api/log-out";
import { useIsVip } from "@/features/account/api/use-client";
import { useUser } from "@/features/account/api/use-user";
import { Badge } from "@/ui/badge";
import { Menu } from "@/ui/menu";
import { HelpLink } from "../help-link";
import { useCustomerLinks } from "../use-customer-links";
import styles from "./account-menu.module.css";
import { LanguageChoices } from "./language-menu";
import { useConsoleLink } from "./use-console-link";

export function AccountMenu() {
  const { t } = useTranslation();
  const user = useUser();
  const isVip = useIsVip();
  const links = [useConsoleLink(), ...useCustomerLinks()].filter((link) => link !== undefined);

  return (
    <Menu
      label={
        <>
          <IconUserCircle size={22} stroke={1.6} aria-hidden />
          <span className={styles.name}>{user?.name || t("account::mine")}</span>
          {isVip && <Badge tone="dark">{t("vip::badge")}</Badge>}
        </>
      }
    >
      {user && (
        <p className={styles.who}>
          <strong>{user.name}</strong>
          {user.email}
        </p>
      )}
      <hr />
      {links.map(({ label, icon: Icon, to, state }) => (
        <Link key={to} to={to} state={state}>
          <Icon size={20} stroke={1.6} aria-hidden />
          {t(label)}
        </Link>
      ))}
      <hr />
      <fieldset className={styles.languages} aria-label={t("site::language")}>
        <LanguageChoices />
      </fieldset>
      <HelpLink />
      <button type="button" onClick={() => logOut("loggedOut")}>
        <IconLogout size={20} stroke={1.6} aria-hidden />
        {t("account::logOut")}
      </button>
    </Menu>
  );
}
