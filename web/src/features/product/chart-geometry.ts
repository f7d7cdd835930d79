import type { HistoryRow } from "@/lib/api/models";

/** Positions are percentages of the plot, from its top left. */
export interface ChartGeometry {
  points: { x: number; y: number }[];
  ticks: { amount: number; y: number }[];
}

const ROUGH_INTERVALS = 3;

/** The smallest of 1, 2, 5, 10, 20… that is at least `least`. */
function roundInterval(least: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(least));
  return magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= least) ?? 10);
}

/** Lays out bids, oldest first, by time and amount, between round amounts. */
export function chartGeometry(rows: Pick<HistoryRow, "amount" | "date">[]): ChartGeometry {
  const amounts = rows.map(({ amount }) => amount);
  const times = rows.map(({ date }) => Date.parse(date));
  const [lowest, highest] = [Math.min(...amounts), Math.max(...amounts)];
  const interval = roundInterval(Math.max(1, (highest - lowest) / ROUGH_INTERVALS));
  const floor = Math.floor(lowest / interval) * interval;
  const intervals = Math.max(1, Math.ceil((highest - floor) / interval));
  const y = (amount: number) => 100 - (100 * (amount - floor)) / (intervals * interval);

  const firstMs = Math.min(...times);
  const spanMs = Math.max(1, Math.max(...times) - firstMs);

  return {
    points: rows.map(({ amount, date }) => ({
      x: (100 * (Date.parse(date) - firstMs)) / spanMs,
      y: y(amount),
    })),
    ticks: Array.from({ length: intervals + 1 }, (_, index) => floor + index * interval).map((amount) => ({
      amount,
      y: y(amount),
    })),
  };
}
