import { expect, test } from "vitest";
import { folderOf, sixwatch } from "../cli/sixwatch.ts";
import { tripWith } from "./trips.ts";

const TRIP = tripWith({ weather: null, encounters: null, supplies: { food: 2, water: 2 }, destination: "1116" });
const forecast = (trip, ...flags) =>
  sixwatch(folderOf({ "trip.json": JSON.stringify(trip) }), "forecast", "trip.json", ...flags);

test("the answer depends on the seed, and not on the number of threads", () => {
  const json = (...flags) => forecast(TRIP, "--runs", "500", "--json", ...flags).stdout;
  const alone = json("--threads", "1");
  expect(JSON.parse(alone)).toMatchObject({ runs: 500, chance: { finished: expect.any(Number) } });
  expect(json("--threads", "3")).toBe(alone);
  expect(json("--seed", "2")).not.toBe(alone);
});

test("it is told in words, with no progress where nobody is watching", () => {
  const { stdout, stderr } = forecast(TRIP, "--runs", "200");
  expect(stderr).toBe("");
  expect(stdout).toMatch(/^\d days(; one time in ten, \d+ or more)?\.$/m);
  expect(stdout).toMatch(/^ {2}day 3 +█+ +\d+%$/m);
  expect(stdout).toMatch(/To get there 19 times in 20, pack \d+ rations? and \d+ gallons?\./);
});

test("a mistake ends it, threads and all, with one message", () => {
  const refused = forecast({ ...TRIP, orders: [{ do: "journey", to: "Nowhere" }] }, "--threads", "2");
  expect(refused).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^trip.json, line 1: .*"Nowhere".*\n$/),
  });
  expect(forecast(TRIP, "--runs", "0").stderr).toContain("from 1 to 1000000");
});
