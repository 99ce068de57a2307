/** Enough for a chance to be right within 3 points, 19 times in 20. */
export const DEFAULT_RUNS = 1000;
export const MOST_RUNS = 1_000_000;
