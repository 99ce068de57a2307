import { expect, test } from "vitest";
import { playWhole } from "./trips.ts";

test("D3 a night's encounter falls anywhere in the camp, so mostly in the rest, where the watch is the lookout (D14)", () => {
  const met = Array.from({ length: 60 }, (_, seed) => {
    const trip = { rules: "day", seed, map: { cols: 3, rows: 3 }, party: ["Alice", "Bob"], start: "0202" };
    return playWhole({ ...trip, encounters: ["Wolves"], dice: { encounter: [6, 1] }, orders: ["camp"] }).result
      .encounters[0];
  });
  const inRest = met.filter(({ doing }) => doing === "rest");
  expect(met.every(({ at }) => at > 12 && at < 24)).toBe(true);
  // The rest is 8 of the night turn's 12 hours.
  expect(inRest.length).toBeGreaterThan(30);
  expect(inRest.length).toBeLessThan(50);
  for (const { at, guards } of inRest) expect(guards).toEqual([at <= 20 ? "Alice" : "Bob"]);
});
