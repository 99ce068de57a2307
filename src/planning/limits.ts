/** Enough for a chance to be right within 3 points, 19 times in 20. */
export const DEFAULT_RUNS = 1000;
export const MOST_RUNS = 1_000_000;

/** Of one run, since it is played thousands of times. */
export const MOST_DAYS_IN_A_RUN = 3650;
export const TOO_LONG = `By then the trip has taken over ${MOST_DAYS_IN_A_RUN} days. Forecast a part of it.`;
