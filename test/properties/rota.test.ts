import fc from "fast-check";
import { expect, test } from "vitest";
import { planRota, shortestRest } from "../../src/rules/watch/rota.ts";

function longestSleep(guards, who) {
  let [longest, run] = [0, 0];
  for (const guard of guards) {
    run = guard === who ? 0 : run + 1;
    longest = Math.max(longest, run);
  }
  return longest;
}

/** W5's demands and then its preferences, in order; less is better. */
function faults(sleepers, guards) {
  const tally = [0, 0, 0, 0];
  sleepers.forEach(({ needs, heals, owes }, who) => {
    const hours = guards.filter((guard) => guard === who).length;
    const unbroken = longestSleep(guards, who);
    tally[0] += unbroken < needs;
    tally[1] += unbroken < heals;
    tally[2] += guards.length - hours < owes;
    tally[3] += hours ** 2;
  });
  return tally;
}

/** Tries every guard in every hour, leaving a branch only once someone in it can no longer get the sleep needed. */
function bruteForce(sleepers, hours) {
  let best: number[] | undefined;
  const guards = new Array(hours).fill(-1);
  const fill = (hour) => {
    if (sleepers.some(({ needs }, who) => longestSleep(guards, who) < needs)) return;
    if (hour === hours) {
      const tally = faults(sleepers, guards);
      if (!best || (tally.map((count, at) => count - best[at]).find((gap) => gap !== 0) ?? 0) < 0) best = tally;
      return;
    }
    for (let who = 0; who < sleepers.length; who++) {
      guards[hour] = who;
      fill(hour + 1);
    }
    guards[hour] = -1;
  };
  fill(0);
  return best;
}

const sleeper = fc.record({
  least: fc.constant(4),
  needs: fc.constantFrom(4, 4, 8),
  heals: fc.constantFrom(0, 0, 8),
  owes: fc.constantFrom(0, 5, 6, 6),
});

test("W5 the rota equals a brute-force search on small parties", () => {
  fc.assert(
    fc.property(fc.array(sleeper, { minLength: 2, maxLength: 4 }), fc.constantFrom(0, 0, 1, 2), (sleepers, extra) => {
      const hours = Math.max(
        8,
        Math.ceil(
          shortestRest(
            sleepers.map(({ needs }) => needs),
            true,
          ) / 4,
        ) * 4,
      );
      fc.pre(sleepers.length < 4 || hours + extra <= 9);
      if (hours > 8) expect(bruteForce(sleepers, hours - 4)).toBeUndefined();
      expect(faults(sleepers, planRota(sleepers, hours + extra))).toEqual(bruteForce(sleepers, hours + extra));
    }),
    { seed: Number(process.env.SIXWATCH_SEED ?? 6), numRuns: 120 * Number(process.env.SIXWATCH_RUNS ?? 1) },
  );
});
