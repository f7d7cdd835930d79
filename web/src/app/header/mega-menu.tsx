import { Link } from "react-router";
import { CategoryIcon } from "@/features/catalogue/public/category-icon";
import { UNIVERSES } from "@/features/catalogue/public/universes";
import { classNames } from "@/lib/class-names";
import { useFormats } from "@/lib/i18n/use-formats";
import { Pending } from "@/ui/pending";
import { type MenuEntry, useCategoryMenu } from "../use-category-menu";
import { useUniverse } from "../use-universe";
import styles from "./mega-menu.module.css";

/** Every category, or those of the universe in view. */
export function MegaMenu() {
  const menu = useCategoryMenu();
  const universe = useUniverse();
  const roots = menu.data?.filter(({ id }) => !universe || id === UNIVERSES[universe].id);

  return (
    <div className={classNames("page-width", styles.menu)}>
      {roots?.map((root) => (
        <div key={root.id} className={styles.universe}>
          <EntryLink entry={root} />
          <ul className={styles.branches}>
            {root.children.map((branch) => (
              <li key={branch.id}>
                <EntryLink entry={branch} withIcon />
                {branch.children.length > 0 && (
                  <ul className={styles.leaves}>
                    {branch.children.map((leaf) => (
                      <li key={leaf.id}>
                        <EntryLink entry={leaf} />
                      </li>
                    ))}
                  </ul>
                )}
              </li>
            ))}
          </ul>
        </div>
      )) ?? <Pending query={menu} height="20rem" />}
    </div>
  );
}

function EntryLink({ entry, withIcon = false }: { entry: MenuEntry; withIcon?: boolean }) {
  const formats = useFormats();
  return (
    <Link to={entry.link}>
      {withIcon && <CategoryIcon id={entry.id} size={20} />}
      {entry.label} <small>{formats.number(entry.itemsCount)}</small>
    </Link>
  );
}
