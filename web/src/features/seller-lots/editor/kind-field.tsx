import { useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCategories } from "@/features/catalogue/api/use-categories";
import { categoryPath } from "@/features/catalogue/public/category-path";
import { useFormats } from "@/lib/i18n/use-formats";
import { matchNames } from "@/lib/match-names";
import { useDebounced } from "@/lib/use-debounced";
import { Combobox } from "@/ui/combobox";
import { useKindGuess, useKinds } from "../api/kinds";
import type { LotFormState } from "./use-lot-form";

const MOST_OPTIONS = 50;

/** Shows the kind that the server reads in the lot's name, until the seller chooses another. */
export function KindField({ form, categoryIds }: { form: LotFormState; categoryIds: number[] }) {
  const { t } = useTranslation();
  const { culture } = useFormats();
  const kinds = useKinds();
  const categories = useCategories();
  const [typed, setTyped] = useState<string>();
  const { kind, name, categoryId, brand, model } = form.values;
  const clues = useMemo(
    () => (name.trim() && categoryId ? { name, categoryId: Number(categoryId), brand, model } : undefined),
    [name, categoryId, brand, model],
  );
  const guess = useKindGuess(useDebounced(clues, 300));
  const labelOf = (id: string | null | undefined) => kinds.find((other) => other.id === id)?.label;

  // Property and equipment have no kind in common. The kinds of the lot's own category come first.
  const [universe] = categoryIds;
  const offered = kinds
    .map((one) => ({ ...one, path: categoryPath(categories, one.categoryId) }))
    .filter(({ path }) => universe === undefined || path[0]?.id === universe)
    .map((one) => ({ ...one, isNear: one.path.some(({ id }) => id === Number(categoryId)) }))
    .sort(
      (one, other) =>
        Number(other.isNear) - Number(one.isNear) || one.label.localeCompare(other.label, culture),
    );
  const options = matchNames(offered, typed ?? "", ({ label, synonyms }) => [label, ...synonyms])
    .slice(0, MOST_OPTIONS)
    .map(({ id, label, parentId, path }) => ({
      key: id,
      label,
      detail: labelOf(parentId) ?? path.at(-1)?.label,
    }));

  function hint(): string {
    if (kind) return t("lotHint::kindChosen");
    if (guess) return t("lotHint::kindGuessed");
    return t(guess === null ? "lotHint::kindUnknown" : "lotHint::kind");
  }

  return (
    <Combobox
      name="kind"
      label={t("lotField::kind")}
      hint={hint()}
      error={form.error("kind")}
      placeholder={labelOf(guess)}
      value={typed ?? labelOf(kind || guess) ?? kind}
      options={options}
      emptyText={t("filters::noMatch")}
      onType={setTyped}
      onChoose={({ key }) => {
        setTyped(undefined);
        form.set({ kind: key });
      }}
      onLeave={() => {
        if (typed?.trim() === "") form.set({ kind: "" });
        setTyped(undefined);
      }}
    />
  );
}
