/** Compares two field values. A property named `key` only tells React's rows apart, so it does not count. */
export function isSame(one: unknown, other: unknown): boolean {
  const text = (value: unknown) => JSON.stringify(value, (name, part) => (name === "key" ? undefined : part));
  return one === other || text(one) === text(other);
}

export const changedFields = <Values extends object>(before: Values, after: Values) =>
  (Object.keys(after) as (keyof Values)[]).filter((name) => !isSame(before[name], after[name]));

export const pickFields = <Values, Name extends keyof Values>(values: Values, names: readonly Name[]) =>
  Object.fromEntries(names.map((name) => [name, values[name]])) as Pick<Values, Name>;

/** Fields that only make sense together, such as a town and its code. They are merged as one. */
export type FieldGroups<Values> = readonly (readonly (keyof Values)[])[];

export const groupOf = <Values>(name: keyof Values, groups: FieldGroups<Values>) =>
  groups.find((group) => group.includes(name)) ?? [name];

export interface Merge<Values> {
  /** The user's own changes, with the other author's for the fields that the user left alone. */
  values: Values;
  /** The fields that only the other author changed. */
  taken: (keyof Values)[];
  /** The fields that both changed, each in another way. */
  disputed: (keyof Values)[];
}

/** Merges two edits that both started from `base`. */
export function mergeFields<Values extends object>(
  { base, mine, theirs }: Record<"base" | "mine" | "theirs", Values>,
  groups: FieldGroups<Values> = [],
): Merge<Values> {
  const isAmong = (names: (keyof Values)[]) => (name: keyof Values) =>
    groupOf(name, groups).some((member) => names.includes(member));
  const isMine = isAmong(changedFields(base, mine));
  const differing = changedFields(mine, theirs).filter(isAmong(changedFields(base, theirs)));
  const taken = differing.filter((name) => !isMine(name));
  return {
    values: taken.length > 0 ? { ...mine, ...pickFields(theirs, taken) } : mine,
    taken,
    disputed: differing.filter(isMine),
  };
}
