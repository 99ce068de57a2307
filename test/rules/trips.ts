import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { playTrip } from "../../src/formats/play.ts";
import { readTrip } from "../../src/formats/trip.ts";

export const isMap = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

/** Maps are merged key by key. Anything else, a list too, is replaced. */
export function overlay(base, changes) {
  const merged = { ...base };
  for (const [key, value] of Object.entries(changes)) {
    merged[key] = isMap(value) && isMap(base[key]) ? overlay(base[key], value) : value;
  }
  return merged;
}

export const playWhole = (trip) => playTrip(readTrip(JSON.stringify(trip), "case"));

const FOLDER = new URL("cases/", import.meta.url);

export const caseFiles = () =>
  readdirSync(FOLDER).map((file) => ({
    file,
    ...parse(readFileSync(new URL(file, FOLDER), "utf8"), { maxAliasCount: 1000 }),
  }));

/** At 40 ft, this party crosses a hex of trackless plains in 2 hours under either ruleset. */
const PLAIN_TRIP = {
  rules: "watch",
  map: { cols: 21, rows: 40, terrain: "plains" },
  party: [
    { name: "Alice", speed: 40, hp: 30 },
    { name: "Bob", speed: 40, hp: 30 },
  ],
  weather: ["clear"],
  encounters: "none",
  start: "1110",
  dice: { navigation: 20 },
};

export const play = (changes) => playWhole(overlay(PLAIN_TRIP, changes));

export const SOUTH = { do: "travel", heading: "S" };

export const eventsOf = (events, type) => events.filter((event) => event.type === type);
export const rollsOf = (events, kind) =>
  eventsOf(events, "roll")
    .map(({ roll }) => roll)
    .filter((roll) => roll.kind === kind);
