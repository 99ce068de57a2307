import { availableParallelism } from "node:os";

/** Each thread must compile the rules for itself, which takes about as long as playing this many runs. */
const RUNS_TO_PAY_FOR_A_THREAD = 2000;
const MOST_BY_DEFAULT = 8;

/** How many threads are worth using for so many runs, the main one among them. */
export function threadsFor(runs: number): number {
  return Math.max(1, Math.min(MOST_BY_DEFAULT, availableParallelism(), Math.floor(runs / RUNS_TO_PAY_FOR_A_THREAD)));
}
