import type { Category } from "@/lib/api/models";

/** A category and its ancestors, the root first. Empty for an unknown id. */
export function categoryPath(categories: Category[], id: number | null | undefined): Category[] {
  const category = categories.find((candidate) => candidate.id === id);
  return category ? [...categoryPath(categories, category.parentId), category] : [];
}
