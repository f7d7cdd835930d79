import type { ComponentProps } from "react";
import { useTranslation } from "react-i18next";
import { useCategories } from "@/features/catalogue/api/use-categories";
import { categoryPath } from "@/features/catalogue/public/category-path";
import { SelectField } from "@/ui/field";
import { EQUIPMENT } from "./editor/category-fields";

export function CategorySelect(props: ComponentProps<typeof SelectField>) {
  const { t } = useTranslation();
  const categories = useCategories();
  const paths = categories.map(({ id }) =>
    categoryPath(categories, id).filter((step) => step.id !== EQUIPMENT),
  );
  const families = paths.flatMap((path) => (path.length === 1 ? path : []));

  return (
    <SelectField {...props}>
      <option value="">{t("form::choose")}</option>
      {families.map((family) => (
        <optgroup key={family.id} label={family.label}>
          {paths
            .filter(([first]) => first === family)
            .map((path) => (
              <option key={path.at(-1)?.id} value={path.at(-1)?.id}>
                {path
                  .slice(1)
                  .map(({ label }) => label)
                  .join(" › ") || family.label}
              </option>
            ))}
        </optgroup>
      ))}
    </SelectField>
  );
}
