// Whatever a campaign is made from becomes a plan: a trip, with what a bare map lacks filled in.
import { randomInt } from "node:crypto";
import { basename, parse } from "node:path";
import { type Loaded, readAny } from "../formats/any.ts";
import { BadFile } from "../formats/bad-file.ts";
import { knownTerrain } from "../formats/known-ids.ts";
import type { MapReading } from "../formats/map-reading.ts";
import { readText } from "../formats/text-file.ts";
import { builtInTables, demoTrip, type Trip } from "../formats/trip.ts";
import { hexOfCell, standardGrid } from "../hex/grid.ts";
import { type Hex, hexDistance } from "../hex/hex.ts";
import { hexNumber } from "../hex/numbering.ts";
import { rulebookFor } from "../rules/start.ts";
import type { Outset, Setting } from "../travel/setup.ts";
import { BUILT_IN_TERRAINS } from "../world/terrain.ts";
import { emptyWorld, isSettlement, paint, terrainAt, type World } from "../world/world.ts";
import type { Campaign } from "./campaign.ts";
import { settingOf } from "./change.ts";
import type { Source } from "./commands.ts";
import { hashOf } from "./store/groundwork.ts";

export interface Plan {
  name: string;
  about: string;
  setting: Setting;
  outset: Outset;
  /** If it came from one: for its orders, and to put a mistake back at its line. */
  trip?: Trip;
  unmatched: string[];
  warnings: string[];
}

let demo: Trip | undefined;

function theDemo(): Trip {
  demo ??= demoTrip();
  return demo;
}

/** The settlement nearest the middle, or else the dry land that is. */
function sensibleStart(setting: Setting): string {
  const { world } = setting;
  const { grid } = world;
  const { terrains } = rulebookFor(setting).figures;
  const middle = hexOfCell(grid, Math.floor(grid.rows / 2) * grid.cols + Math.floor(grid.cols / 2));
  const isDry = (hex: Hex): boolean => terrains[terrainAt(world, hex) ?? ""]?.water === "no";
  const nearest = (hexes: Hex[]): Hex | undefined =>
    hexes
      .filter(isDry)
      .reduce<Hex | undefined>(
        (best, hex) => (best === undefined || hexDistance(hex, middle) < hexDistance(best, middle) ? hex : best),
        undefined,
      );
  const settlements = world.sites.filter((site) => isSettlement(site) && site.visibility !== "hidden");
  const start =
    nearest(settlements.map(({ hex }) => hex)) ??
    nearest([middle]) ??
    nearest(Array.from(world.terrain, (_, cell) => hexOfCell(grid, cell)));
  return hexNumber(grid, start ?? middle);
}

function planOn(name: string, setting: Setting): Plan {
  const { party, supplies } = theDemo().outset;
  const outset = { seed: randomInt(2 ** 31), party, supplies, start: sensibleStart(setting) };
  return { name, about: "", setting, outset, unmatched: [], warnings: [] };
}

const bare = (world: World): Setting => ({
  rules: "watch",
  houseRules: {},
  world,
  tables: builtInTables(),
  encounters: true,
});

function planOfMap(file: string, reading: MapReading, terrainWords: Record<string, string>): Plan {
  const assigned = new Map(
    Object.entries(terrainWords).map(([word, terrain]) => [
      word.trim().toLowerCase(),
      knownTerrain(terrain, BUILT_IN_TERRAINS, ["terrainWords", word]),
    ]),
  );
  const world = { ...reading.world, palette: reading.world.palette.map((word) => assigned.get(word) ?? word) };
  const unmatched = world.palette.filter((word) => !(BUILT_IN_TERRAINS as string[]).includes(word));
  return { ...planOn(world.name || parse(file).name, bare(world)), unmatched, warnings: reading.warnings };
}

function planOfTrip(trip: Trip): Plan {
  const { name, about = "", setting, outset, warnings } = trip;
  return { name, about, setting, outset, trip, unmatched: [], warnings };
}

function planOfLoaded(file: string, loaded: Loaded, terrainWords: Record<string, string> = {}): Plan {
  if (loaded.kind === "trip") return planOfTrip(loaded.trip);
  if (loaded.kind === "map") return planOfMap(file, loaded.reading, terrainWords);
  throw new BadFile({ file }, "It holds encounter tables, and no map.", "Open a trip or a map.");
}

function readNothing(file: string): never {
  const remedy = 'Put what it holds into this file, or open the trip with "sixwatch serve FILE".';
  throw new BadFile({ file }, "A file that is opened in the page cannot name other files.", remedy);
}

export function planOfSource(source: Source, campaignAt: (id: string) => Campaign): Plan {
  switch (source.from) {
    case "demo":
      return planOfTrip(theDemo());
    case "file":
      return planOfLoaded(source.name, readAny(source.text, source.name, readNothing), source.terrainWords);
    case "blank": {
      const world = emptyWorld("A blank map", standardGrid(source.cols, source.rows), source.hexMiles);
      world.terrain.fill(paint(world, knownTerrain(source.terrain ?? "plains", BUILT_IN_TERRAINS, ["terrain"])));
      return planOn(world.name, bare(world));
    }
    case "campaign": {
      const { head, groundwork } = campaignAt(source.id).held;
      return { ...planOn(head.name, settingOf(head, groundwork)), about: head.about };
    }
  }
}

/** A file on disk. `origin` stands for its text and that of all that it links; the plan waits until it is wanted. */
export function readOrigin(file: string): { origin: string; plan(): Plan } {
  const texts: string[] = [];
  const read = (path: string): string => {
    const text = readText(path);
    texts.push(text);
    return text;
  };
  const loaded = readAny(read(file), file, read);
  return { origin: hashOf(basename(file), texts), plan: () => planOfLoaded(file, loaded) };
}
