import { useTranslation } from "react-i18next";
import { useCategories } from "@/features/catalogue/api/use-categories";
import { categoryPath } from "@/features/catalogue/public/category-path";
import { useFormats } from "@/lib/i18n/use-formats";
import { FilterGroup } from "./filter-group";
import styles from "./filters.module.css";
import type { Choice } from "./parameters";

interface Props {
  counts: Choice[];
  chosen: number[];
  onChoose(categoryIds: number[]): void;
}

/** The way down to the chosen category, and the next step from there. Empty categories are left out. */
export function CategoryTree({ counts, chosen, onChoose }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const categories = useCategories();
  const trail = new Set(chosen.flatMap((id) => categoryPath(categories, id)).map(({ id }) => id));
  const countOf = (id: number) => counts.find(({ value }) => value === String(id))?.count ?? 0;
  const childrenOf = (parentId: number | null) =>
    categories.filter((own) => own.parentId === parentId && (trail.has(own.id) || countOf(own.id) > 0));
  const roots = childrenOf(null);

  const row = (label: string, count: number, id?: number) => (
    <button
      type="button"
      className={styles.option}
      aria-current={(id === undefined ? chosen.length === 0 : chosen.includes(id)) || undefined}
      onClick={() => onChoose(id === undefined ? [] : [id])}
    >
      <span className={styles.name}>{label}</span>{" "}
      <span className={styles.count}>{formats.number(count)}</span>
    </button>
  );

  function branch(parentId: number | null) {
    const children = childrenOf(parentId);
    const goesDeeper = children.some(({ id }) => trail.has(id) && childrenOf(id).length > 0);
    const shown = goesDeeper && parentId !== null ? children.filter(({ id }) => trail.has(id)) : children;
    if (shown.length === 0) return null;
    return (
      <ul className={styles.branch}>
        {shown.map(({ id, label }) => (
          <li key={id}>
            {row(label, countOf(id), id)}
            {trail.has(id) && branch(id)}
          </li>
        ))}
      </ul>
    );
  }

  if (roots.length === 0) return null;
  const total = roots.reduce((sum, { id }) => sum + countOf(id), 0);
  return (
    <FilterGroup title={t("catalogue::categories")}>
      {row(t("filters::allCategories"), total)}
      {branch(null)}
    </FilterGroup>
  );
}
