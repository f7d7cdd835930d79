import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useSellLinks } from "@/features/information/public/use-sell-links";
import { classNames } from "@/lib/class-names";
import { paths } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { useRegisterPath, useReturnUrl } from "@/lib/use-return-url";
import { ButtonLink } from "@/ui/button";
import { Menu } from "@/ui/menu";
import { HelpLink } from "../help-link";
import { useCustomerLinks } from "../use-customer-links";
import { AccountMenu } from "./account-menu";
import styles from "./header.module.css";
import { LanguageMenu } from "./language-menu";

/** The end of the header. What a narrow screen has no room for is in the burger menu, which an extranet lacks. */
export function UserArea({ isExtranet }: { isExtranet: boolean }) {
  const loggedIn = useLoginId() !== null;
  return (
    <div className={styles.end}>
      {!loggedIn && !isExtranet && <SellMenu />}
      <HelpLink className={classNames(styles.link, styles.wideOnly)} />
      {loggedIn && <Shortcuts />}
      <div className={isExtranet && !loggedIn ? undefined : styles.wideOnly}>
        <LanguageMenu />
      </div>
      {loggedIn ? <AccountMenu /> : !isExtranet && <WaysIn />}
    </div>
  );
}

function SellMenu() {
  const { t } = useTranslation();
  const links = useSellLinks();
  return (
    <div className={styles.wideOnly}>
      <Menu label={t("nav::sell")}>
        {links.map(({ label, to }) => (
          <Link key={to} to={to}>
            {label}
          </Link>
        ))}
      </Menu>
    </div>
  );
}

function WaysIn() {
  const { t } = useTranslation();
  return (
    <>
      <div className={styles.wideOnly}>
        <ButtonLink variant="light" size="small" to={useRegisterPath()}>
          {t("account::register")}
        </ButtonLink>
      </div>
      <ButtonLink variant="dark" size="small" to={paths.login(useReturnUrl())}>
        {t("account::logIn")}
      </ButtonLink>
    </>
  );
}

/** The first, my bids, keeps its words and its place the longest. */
function Shortcuts() {
  const { t } = useTranslation();
  return useCustomerLinks()
    .filter(({ inHeader }) => inHeader)
    .map(({ label, icon: Icon, to, state }, rank) => (
      <Link
        key={to}
        to={to}
        state={state}
        className={classNames(styles.link, rank > 0 && styles.notOnPhone)}
        aria-label={t(label)}
        title={t(label)}
      >
        <Icon size={22} stroke={1.6} aria-hidden />
        {rank === 0 && <span className={styles.roomyOnly}>{t(label)}</span>}
      </Link>
    ));
}
