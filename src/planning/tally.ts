// What runs come to is kept as whole-number counts, so batches add up to the same in any order, in little memory.
import type { Hex } from "../hex/hex.ts";

/** How many runs had each value. */
export type Counts = Map<number, number>;

export const MISHAPS = ["lost", "outOfFood", "outOfWater", "collapse"] as const;
export type Mishap = (typeof MISHAPS)[number];

/** The runs that were still on the way as a day ended. */
export interface DayTally {
  /** In quarters of a ration or gallon. */
  food: Counts;
  water: Counts;
  hexes: Map<Hex, number>;
}

export interface Tally {
  runs: number;
  /** Of the runs that finished. */
  minutes: Counts;
  mishaps: Record<Mishap, number>;
  encounters: number;
  days: DayTally[];
  /** Runs in which an order was refused, by its place in the list, with the reason that sorts first. */
  refused: Map<number, { runs: number; reason: string }>;
}

export function emptyTally(): Tally {
  const mishaps = { lost: 0, outOfFood: 0, outOfWater: 0, collapse: 0 };
  return { runs: 0, minutes: new Map(), mishaps, encounters: 0, days: [], refused: new Map() };
}

export function count(counts: Counts, value: number, runs = 1): void {
  counts.set(value, (counts.get(value) ?? 0) + runs);
}

export function dayOf(tally: Tally, day: number): DayTally {
  while (tally.days.length <= day) tally.days.push({ food: new Map(), water: new Map(), hexes: new Map() });
  return tally.days[day] as DayTally;
}

export function countRefusal(tally: Tally, order: number, reason: string, runs = 1): void {
  const before = tally.refused.get(order) ?? { runs: 0, reason };
  tally.refused.set(order, { runs: before.runs + runs, reason: before.reason < reason ? before.reason : reason });
}

export function addTally(sum: Tally, more: Tally): Tally {
  const addCounts = (into: Counts, from: Counts): void => {
    for (const [value, runs] of from) count(into, value, runs);
  };
  sum.runs += more.runs;
  sum.encounters += more.encounters;
  addCounts(sum.minutes, more.minutes);
  for (const mishap of MISHAPS) sum.mishaps[mishap] += more.mishaps[mishap];
  more.days.forEach((day, at) => {
    for (const what of ["food", "water", "hexes"] as const) addCounts(dayOf(sum, at)[what], day[what]);
  });
  for (const [order, { runs, reason }] of more.refused) countRefusal(sum, order, reason, runs);
  return sum;
}

export const runsIn = (counts: Counts): number => [...counts.values()].reduce((sum, runs) => sum + runs, 0);

/** The least value that this share of the runs does not exceed; nothing if there are none. */
export function quantile(counts: Counts, share: number): number | undefined {
  let left = Math.max(1, Math.ceil(runsIn(counts) * share - 1e-9));
  for (const [value, runs] of [...counts].sort(([a], [b]) => a - b)) {
    left -= runs;
    if (left <= 0) return value;
  }
  return undefined;
}
