export type FileChange = "added" | "removed" | "moved" | null;

/** Lists a lot's files with what became of each, the removed ones last. The list is empty if nothing changed. */
export function compareFiles<File extends { id: number }>(before: File[] | undefined, after: File[]) {
  const isIn =
    (files: File[] | undefined) =>
    ({ id }: File) =>
      files?.some((file) => file.id === id) ?? false;
  const keptBefore = before?.filter(isIn(after)) ?? [];
  const keptAfter = after.filter(isIn(before));

  function changeOf(file: File): FileChange {
    if (!isIn(before)(file)) return "added";
    return keptBefore[keptAfter.indexOf(file)]?.id === file.id ? null : "moved";
  }

  const removed = before?.filter((file) => !isIn(after)(file)) ?? [];
  const files = [
    ...after.map((file) => ({ file, change: changeOf(file) })),
    ...removed.map((file) => ({ file, change: "removed" as FileChange })),
  ];
  return files.some(({ change }) => change) ? files : [];
}
