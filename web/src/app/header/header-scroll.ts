const NEAR_TOP_PX = 10;
const RETURN_PX = 60;

export interface HeaderScroll {
  hidden: boolean;
  /** While hidden, the lowest point reached; while shown, the last position. */
  fromPx: number;
}

/** The header leaves on the way down, and comes back on a deliberate move up or near the top. */
export function afterScroll(state: HeaderScroll, toPx: number): HeaderScroll {
  if (toPx <= NEAR_TOP_PX) return { hidden: false, fromPx: toPx };
  if (toPx > state.fromPx) return { hidden: true, fromPx: toPx };
  return state.hidden && state.fromPx - toPx <= RETURN_PX ? state : { hidden: false, fromPx: toPx };
}
