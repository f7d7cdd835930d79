/** A row of two inputs: a label and its value, or a price and its step. */
export interface Pair {
  key: number;
  first: string;
  second: string;
}

let made = 0;

export const newPair = (first = "", second = ""): Pair => ({ key: ++made, first, second });

export const filledPairs = (pairs: Pair[]) =>
  pairs.filter(({ first, second }) => first.trim() || second.trim());
