import { IconMenu2 } from "@tabler/icons-react";
import { Suspense, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, NavLink, useLocation } from "react-router";
import { UNIVERSES, useOnlyUniverse } from "@/features/catalogue/public/universes";
import { useSiteConfig, useSiteName } from "@/lib/api/site-config";
import { classNames } from "@/lib/class-names";
import { useExtranet } from "@/lib/extranet-frame";
import { lazyOrBlank } from "@/lib/lazy-or-blank";
import { paths } from "@/lib/paths";
import { BrandMark } from "@/ui/brand-mark";
import { Menu } from "@/ui/menu";
import { useUniverse } from "../use-universe";
import styles from "./header.module.css";
import { afterScroll } from "./header-scroll";
import { HeaderSearch } from "./header-search";
import { UserArea } from "./user-area";

const MegaMenu = lazyOrBlank(async () => (await import("./mega-menu")).MegaMenu);
const BurgerMenu = lazyOrBlank(async () => (await import("./burger-menu")).BurgerMenu);

const HOMES: string[] = [paths.home, paths.equipmentHome, paths.realEstateHome];

/** A name that the bar has no room for goes on a line of its own above it. This class says on which screens. */
function brandSize({ length }: string, hasLogo: boolean): string | undefined {
  if (hasLogo || length > 22) return styles.long;
  return length > 5 ? styles.medium : undefined;
}

export function Header() {
  const { t } = useTranslation();
  const extranet = useExtranet();
  const isExtranet = extranet !== undefined;
  const name = useSiteName();
  const brand = useSiteConfig()?.brand;
  const size = brandSize(name, Boolean(brand?.logoUrl));
  const homeLink = (
    <Link to={isExtranet ? paths.extranet(extranet) : paths.home} className={styles.logo}>
      <BrandMark {...brand} />
      <span>{name}</span>
    </Link>
  );

  return (
    <>
      {size && (
        <div className={classNames(styles.masthead, size)}>
          <div className="page-width">{homeLink}</div>
        </div>
      )}
      <div className={classNames(styles.header, size, useScrolledAway() && styles.away)}>
        <nav className={classNames("page-width", styles.row)} aria-label={t("site::navigation")}>
          {!isExtranet && <Burger />}
          {homeLink}
          {!isExtranet && <Catalogue />}
          <UserArea isExtranet={isExtranet} />
        </nav>
      </div>
    </>
  );
}

/** The ways to the lots. A home has its own search box, so there the universes take that place. */
function Catalogue() {
  const { t } = useTranslation();
  const universe = useUniverse();
  const hasChoice = useOnlyUniverse() === undefined;
  const isHome = HOMES.includes(useLocation().pathname);

  return (
    <>
      {hasChoice && universe && !isHome && (
        <Link to={UNIVERSES[universe].home} className={classNames(styles.universe, styles.roomyOnly)}>
          {t(UNIVERSES[universe].label)}
        </Link>
      )}
      <div className={styles.wideOnly}>
        <Menu wide label={t("catalogue::categories")}>
          <Suspense>
            <MegaMenu />
          </Suspense>
        </Menu>
      </div>
      {isHome ? (
        hasChoice &&
        Object.values(UNIVERSES).map(({ home, label }) => (
          <NavLink key={home} to={home} className={classNames(styles.link, styles.homeLink)}>
            {t(label)}
          </NavLink>
        ))
      ) : (
        <HeaderSearch universe={universe} />
      )}
    </>
  );
}

function Burger() {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={classNames(styles.link, styles.burger)}
        aria-label={t("nav::menu")}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <IconMenu2 size={24} aria-hidden />
      </button>
      <Suspense>{open && <BurgerMenu onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

function useScrolledAway(): boolean {
  const [hidden, setHidden] = useState(false);

  useEffect(() => {
    let state = { hidden: false, fromPx: scrollY };
    const follow = () => {
      state = afterScroll(state, scrollY);
      setHidden(state.hidden);
    };
    window.addEventListener("scroll", follow, { passive: true });
    return () => window.removeEventListener("scroll", follow);
  }, []);

  return hidden;
}
