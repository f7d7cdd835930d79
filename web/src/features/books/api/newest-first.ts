import type { Page, Paging } from "@/ui/console/table/use-loaded-list";

/** A page counted from the end of a list that comes oldest first, so that a list cut short keeps its latest rows. */
export async function newestFirst<Row>(
  load: (paging: Paging) => Promise<Page<Row>>,
  { take, skip }: Paging,
): Promise<Page<Row>> {
  const { total } = await load({ take: 1, skip: 0 });
  const end = total - skip;
  if (end <= 0) return { total, value: [] };
  const { value } = await load({ take: Math.min(take, end), skip: Math.max(0, end - take) });
  return { total, value: value.toReversed() };
}
