import { IconBuildingBank, IconCategory, IconMapPin, IconTag } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { classNames } from "@/lib/class-names";
import type { Suggestion } from "./parameters";
import type { SuggestionGroup } from "./suggestion-groups";
import styles from "./suggestion-list.module.css";

const LOOKS = {
  kinds: { title: "filters::kinds", Icon: IconTag },
  categories: { title: "catalogue::categories", Icon: IconCategory },
  places: { title: "searchBox::places", Icon: IconMapPin, IconTag },
  sellers: { title: "filters::sellers", Icon: IconBuildingBank },
} as const;

interface Props {
  /** Also starts the id of each option. */
  id: string;
  groups: SuggestionGroup[];
  active: Suggestion | undefined;
  /** Over the page, rather than in its flow. */
  floating: boolean;
  onChoose(suggestion: Suggestion): void;
}

const reveal = (option: HTMLElement | null) => option?.scrollIntoView({ block: "nearest" });

/** The focus stays in the combobox, which has the keys. */
export function SuggestionList({ id, groups, active, floating, onChoose }: Props) {
  const { t } = useTranslation();
  return (
    <div
      id={id}
      role="listbox"
      tabIndex={-1}
      aria-label={t("searchBox::suggestions")}
      className={classNames(styles.list, floating && styles.floating)}
      onMouseDown={(event) => event.preventDefault()}
    >
      {groups.map(({ name, items }) => {
        const { title, Icon } = LOOKS[name];
        return (
          // biome-ignore lint/a11y/useSemanticElements: a fieldset groups controls, not options
          <div key={name} role="group" aria-label={t(title)}>
            <div className={styles.title} aria-hidden>
              {t(title)}
            </div>
            {items.map((item) => (
              // biome-ignore lint/a11y/useKeyWithClickEvents: the combobox has the keys
              <div
                key={item.id}
                id={`${id}-${item.id}`}
                ref={item === active ? reveal : undefined}
                role="option"
                tabIndex={-1}
                aria-selected={item === active}
                className={styles.option}
                onClick={() => onChoose(item)}
              >
                <Icon size={18} stroke={1.7} aria-hidden />
                <span className={styles.label}>
                  {item.label} <span className={styles.aside}>{item.category}</span>
                </span>
                <span className={styles.aside}>{t("catalogue::count", { count: item.count })}</span>
              </div>
            ))}
          </div>
        );
      })}
    </div>
  );
}
