import { expect, test } from "vitest";
import { daysInWords } from "../../src/story/odds.ts";
import { oddsOf, roadThrough } from "./trips.ts";

const RUNS = 4000;
const SOUTH = { do: "travel", heading: "S" };

/** Within four standard errors, which a sound forecast misses for one seed in 16,000. */
function expectShare(share: number, onPaper: number): void {
  expect(Math.abs(share - onPaper)).toBeLessThan(4 * Math.sqrt((onPaper * (1 - onPaper)) / RUNS));
}

test.each([
  ["two watches at DC 14 with +7", { orders: [{ ...SOUTH, hours: 8 }] }, 1 - 0.7 ** 2],
  ["two cautious watches, at DC 10", { orders: [{ ...SOUTH, hours: 8, mode: ["cautious"] }] }, 1 - 0.9 ** 2],
  ["a watch under a house rule of DC 20", { orders: [SOUTH], houseRules: { "navigation.trackless": 8 } }, 0.6],
  ["dice that would never lose it", { orders: [SOUTH], dice: { navigation: 20 } }, 0.3],
  [
    "a day's one roll in forest, at DC 15 with +7",
    { rules: "day", map: { cols: 21, rows: 40, terrain: "forest-sparse" }, orders: [SOUTH] },
    0.35,
  ],
])("the chance of getting lost in %s", async (_what, changes, onPaper) => {
  expectShare((await oddsOf(changes, RUNS)).chance.lost, onPaper);
});

test("a lone forager with no food goes hungry unless a d20 + 7 reaches 12", async () => {
  const orders = [{ do: "active", tasks: { Alice: "forage-food" } }, { do: "camp" }];
  const { chance } = await oddsOf({ supplies: { food: 0, water: 5 }, orders }, RUNS);
  expectShare(chance.outOfFood, 0.2);
  expect(chance.outOfWater).toBe(0);
});

test("the ninth hour of a march drops someone with 1 hit point 11 times in 20, and then 5 times in 6", async () => {
  const changes = { party: [{ name: "Alice", hp: 1 }], map: roadThrough("plains") };
  const { chance } = await oddsOf({ ...changes, orders: [{ do: "travel", to: "1140", hours: 9 }] }, RUNS);
  expectShare(chance.collapse, (11 / 20) * (5 / 6));
});

test("each watch of a day brings an encounter one time in eight", async () => {
  const { encounters } = await oddsOf({ encounters: [{ name: "Wolves" }], orders: [{ do: "camp" }] }, RUNS);
  expect(encounters).toBeCloseTo(6 / 8, 1);
});

test("60 miles of road take two days and a watch", async () => {
  const found = await oddsOf({ map: roadThrough("plains"), supplies: { food: 5, water: 5 }, destination: "1120" });
  const days = 52 / 24;
  expect(found.days).toEqual({ mean: days, p10: days, p50: days, p90: days });
  expect(found.arrivals).toEqual([{ day: 3, share: 1 }]);
  expect(found.supplies.map(({ food }) => food?.p50)).toEqual([4, 3]);
  expect(found.pack).toMatchObject({ chance: 1, overloaded: [] });
  expect(found.routes).toMatchObject([{ kind: "quickest", miles: 60 }]);
});

test("a journey to an island is an answer, which says what is in the way", async () => {
  const found = await oddsOf({
    map: { cols: 21, rows: 40, terrain: "lake", hexes: { 1110: "plains", 1112: "plains" } },
    destination: "1112",
  });
  expect(found).toMatchObject({ days: { mean: null, p50: null }, chance: { finished: 0 }, pack: null });
  expect(found.unfinished).toEqual([{ why: "no-route", share: 1 }]);
  expect(found.remarks.join()).toContain("the lake at 1111 is in the way");
});

test("an order that is refused in every run is a mistake in the file", async () => {
  await expect(oddsOf({ orders: [SOUTH, { do: "journey", to: "Nowhere" }] })).rejects.toThrow(
    /^trip.yaml, line \d+: Order 2 \(journey\) is refused. There is no site or hex called "Nowhere"/,
  );
  await expect(oddsOf({})).rejects.toThrow("nothing to forecast");
});

test.each([
  [8.3, 12.2, "9 days; one time in ten, 13 or more"],
  [8.1, 8.9, "9 days"],
  [0.25, 1.2, "6 hours; one time in ten, 2 days or more"],
])("%s days, and %s one time in ten, are told as %j", (p50, p90, words) => {
  expect(daysInWords({ mean: p50, p10: p50, p50, p90 }).join("; ")).toBe(words);
});
