import { IconChevronRight } from "@tabler/icons-react";
import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { CategoryIcon } from "@/features/catalogue/public/category-icon";
import { universeHome } from "@/features/catalogue/public/universes";
import { useSellLinks } from "@/features/information/public/use-sell-links";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { useRegisterPath } from "@/lib/use-return-url";
import { Button } from "@/ui/button";
import { FullScreen } from "@/ui/full-screen";
import { Pending } from "@/ui/pending";
import { HelpLink } from "../help-link";
import { type MenuEntry, useCategoryMenu } from "../use-category-menu";
import { useCustomerLinks } from "../use-customer-links";
import styles from "./burger-menu.module.css";
import { LanguageChoices } from "./language-menu";
import { useConsoleLink } from "./use-console-link";

type Level = MenuEntry | "sell";

interface LevelProps {
  onOpen(level: Level): void;
  onClose(): void;
}

export function BurgerMenu({ onClose }: { onClose(): void }) {
  const { t } = useTranslation();
  const [stack, setStack] = useState<Level[]>([]);
  const sellLinks = useSellLinks();
  const list = useRef<HTMLDivElement>(null);
  const level = stack.at(-1);
  const moves = { onClose, onOpen: (next: Level) => setStack([...stack, next]) };

  // The button that changed the level is gone with it.
  // biome-ignore lint/correctness/useExhaustiveDependencies: runs for each level
  useEffect(() => list.current?.focus(), [level]);

  return (
    <FullScreen
      title={level === "sell" ? t("nav::sell") : (level?.label ?? t("nav::menu"))}
      onClose={onClose}
      onBack={level && (() => setStack(stack.slice(0, -1)))}
    >
      <div ref={list} className={styles.level} tabIndex={-1}>
        {!level && <TopLevel {...moves} />}
        {level === "sell" &&
          sellLinks.map(({ label, to }) => (
            <Link key={to} to={to} className={styles.row} onClick={onClose}>
              {label}
            </Link>
          ))}
        {typeof level === "object" && <CategoryLevel category={level} {...moves} />}
      </div>
    </FullScreen>
  );
}

function TopLevel({ onOpen, onClose }: LevelProps) {
  const { t } = useTranslation();
  const menu = useCategoryMenu();
  const loggedIn = useLoginId() !== null;
  const customerLinks = [useConsoleLink(), ...useCustomerLinks()].filter((link) => link !== undefined);
  const registerPath = useRegisterPath();

  return (
    <>
      {menu.data?.map((entry) => <Row key={entry.id} {...{ entry, onOpen, onClose }} />) ?? (
        <Pending query={menu} height="6.5rem" />
      )}
      <Link to={paths.sales()} className={styles.row} onClick={onClose}>
        {t("catalogue::title")}
      </Link>
      {loggedIn ? (
        customerLinks.map(({ label, icon: Icon, to, state }) => (
          <Link key={to} to={to} state={state} className={styles.row} onClick={onClose}>
            <Icon size={24} stroke={1.5} aria-hidden />
            {t(label)}
          </Link>
        ))
      ) : (
        <Link to={registerPath} className={styles.row} onClick={onClose}>
          {t("account::register")}
        </Link>
      )}
      <HelpLink className={styles.row} />
      <Button variant="dark" className={styles.sell} onClick={() => onOpen("sell")}>
        {t("nav::sell")}
      </Button>
      <fieldset className={styles.languages} aria-label={t("site::language")}>
        <LanguageChoices />
      </fieldset>
    </>
  );
}

function CategoryLevel({ category, onOpen, onClose }: LevelProps & { category: MenuEntry }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const home = universeHome(category.id);
  return (
    <>
      {home && (
        <Link to={home} className={styles.row} onClick={onClose}>
          {t("nav::featured")}
        </Link>
      )}
      <Link to={category.link} className={styles.row} onClick={onClose}>
        {t("home::seeAll")} <small>{formats.number(category.itemsCount)}</small>
      </Link>
      {category.children.map((entry) => (
        <Row key={entry.id} {...{ entry, onOpen, onClose }} />
      ))}
    </>
  );
}

function Row({ entry, onOpen, onClose }: LevelProps & { entry: MenuEntry }) {
  const formats = useFormats();
  const words = (
    <>
      <CategoryIcon id={entry.id} size={24} />
      {entry.label} <small>{formats.number(entry.itemsCount)}</small>
    </>
  );
  return entry.children.length > 0 ? (
    <button type="button" className={styles.row} onClick={() => onOpen(entry)}>
      {words}
      <IconChevronRight size={18} aria-hidden />
    </button>
  ) : (
    <Link to={entry.link} className={styles.row} onClick={onClose}>
      {words}
    </Link>
  );
}
