// Whatever is done to a file, reading it gives a sound result or a BadFile.
import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { BadFile } from "../../src/formats/file/bad-file.ts";
import { memberSchema } from "../../src/formats/game/party.ts";
import { type Loaded, readContent } from "../../src/formats/trip.ts";
import { hexDistance } from "../../src/hex/hex.ts";
import { faultyChain } from "../../src/world/tables.ts";
import { terrainAt } from "../../src/world/world.ts";
import {
  DND5E,
  KEY_CSV,
  KEY_MARKDOWN,
  PARTY_CSV,
  PASTED,
  PF1,
  packed,
  ROLL_TABLE,
  SHORES,
  TABLE_MARKDOWN,
  WXX_THINGS,
  wxxXml,
} from "./samples.ts";

const SCRAPS = [
  "",
  "0",
  "-1",
  "00",
  "1e99",
  "99999",
  "0.5",
  "null",
  "[]",
  "{}",
  "__proto__",
  "constructor",
  "=1+1",
  "<img onerror>",
  "Þórr 🐺",
  "d0",
  "99d999",
  "10+",
  "hex",
  '"',
  ",",
  ";",
  "\t",
  "\n",
  "|",
  "#",
  "<",
  "&",
  "[[",
  "-",
];

function faultsOf(loaded: Loaded): string[] {
  const faults: Record<string, boolean> = {};
  if (loaded.kind === "map") {
    const { world } = loaded.reading;
    faults["a path has a gap"] = world.paths.some(({ through }) =>
      through.some((hex, at) => at > 0 && hexDistance(hex, through[at - 1] ?? 0) !== 1),
    );
    faults["a site is off the map"] = world.sites.some(({ hex }) => !terrainAt(world, hex));
    faults["two sites share an id"] = new Set(world.sites.map(({ id }) => id)).size < world.sites.length;
  } else if (loaded.kind === "tables") {
    faults["a range is unsound"] = loaded.rolled.some(({ rows }) =>
      rows.some(({ from, to }) => !Number.isInteger(to - from) || from > to),
    );
    faults["a table cannot be drawn from"] = loaded.tables.some(
      ({ entries }) => entries.length === 0 || entries.some(({ weight }) => !(weight > 0)),
    );
    faults["calls never end"] = faultyChain(loaded.tables) !== undefined;
  } else if (loaded.kind === "party") {
    faults["a member is unsound"] = loaded.characters.some(({ member }) => !memberSchema.safeParse(member).success);
  }
  return Object.keys(faults).filter((fault) => faults[fault]);
}

function faultsOfReading(content: Uint8Array): string[] {
  try {
    return faultsOf(readContent(content, "dropped", { readFile: () => "" }));
  } catch (error) {
    if (error instanceof BadFile) return [];
    throw error;
  }
}

const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...SCRAPS)), { minLength: 1, maxLength: 5 });

test.each([
  ["Worldographer", wxxXml(WXX_THINGS), packed],
  ["Perilous Shores", JSON.stringify({ ...SHORES, rivers: [{ channel: ["q1_r0:q2_r1", "q2_r0:q2_r1"] }] })],
  ["a key in CSV", KEY_CSV],
  ["a key in Markdown", KEY_MARKDOWN],
  ["tables in Markdown", TABLE_MARKDOWN],
  ["weights in CSV", "Region,Encounter,Weight\nWood,Wolf,1.5\nWood,Hag,1\nFen,Eel,2"],
  ["ranges in CSV", "Creature,Forest,Swamp\nWolf,1-4,-\nOgre,5-6,1\nEel,-,2-6"],
  ["pasted text", PASTED],
  ["a Foundry table", stringify(ROLL_TABLE)],
  ["a dnd5e actor", stringify(DND5E)],
  ["a pf1 actor", JSON.stringify(PF1)],
  ["a party in CSV", PARTY_CSV],
] as [string, string, ((text: string) => Buffer)?][])(
  "%s, mangled",
  { timeout: 60_000 },
  (_, text, pack = (plain) => Buffer.from(plain)) => {
    const property = fc.property(edits, (changes) => {
      const parts = text.match(/\w+|\W/g) ?? [];
      for (const [at, scrap] of changes) parts[at % parts.length] = scrap;
      expect(faultsOfReading(pack(parts.join("")))).toEqual([]);
    });
    fc.assert(property, { seed: 6, numRuns: Number(process.env.RUNS ?? 250) });
  },
);
