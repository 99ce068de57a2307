import { readTrip } from "../../src/formats/trip.ts";
import { forecast } from "../../src/workers/trip.ts";

const PLAIN = {
  rules: "watch",
  map: { cols: 21, rows: 40, terrain: "plains" },
  party: [{ name: "Alice", survival: 7, hp: 30 }],
  weather: ["clear"],
  encounters: "none",
  start: "1110",
};

export const tripWith = (changes) => ({ ...PLAIN, ...changes });
export const read = (changes) => readTrip(JSON.stringify(tripWith(changes), null, 1), "trip.yaml");
export const oddsOf = (changes, runs = 200) => forecast(read(changes), { runs, threads: 1 });

/** A map that is all one terrain, with a road from the start to its south edge. */
export const roadThrough = (terrain) => ({
  ...PLAIN.map,
  terrain,
  paths: [{ kind: "road", through: ["1110", "1140"] }],
});
