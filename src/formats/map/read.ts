import { parse } from "node:path";
import { terrainAt } from "../../world/world.ts";
import type { Place } from "../bad-file.ts";
import { MOST_MAP_LAYERS } from "../limits.ts";
import { readLinked } from "../linked-files.ts";
import type { Assignments, MapReading } from "../map-reading.ts";
import { check } from "../schema/check.ts";
import { type KeyPath, Mistake } from "../schema/mistake.ts";
import { isMapping } from "../schema/spelling.ts";
import type { ReadFile } from "../text-file.ts";
import { looksLikeTextMapper, readTextMapper } from "../text-mapper/read.ts";
import { YamlFile } from "../yaml/file.ts";
import { type Draft, mistakeIn } from "./draft.ts";
import { groundOf } from "./ground.ts";
import { addKeys, addSites } from "./keys.ts";
import { addPaths } from "./paths.ts";
import { addRegions } from "./regions.ts";
import { FRAME_KEYS, type MapEntry, mapSchema } from "./schema.ts";

/** What a map is read with. A trip refuses terrain words that it does not know; a map alone only lists them. */
export interface MapReader {
  readFile: ReadFile;
  assignments: Assignments;
  /** The terrain id for a word in our own form of map. */
  terrainOf(word: string, path: KeyPath, yaml: YamlFile): string;
  /** Told of each word that an imported map leaves for the GM to assign. */
  onUnmatched?(word: string, place: Place): void;
}

function linkedMap(reader: MapReader, yaml: YamlFile, under: KeyPath, map: MapEntry, layer: number): MapReading {
  const fixed = FRAME_KEYS.find((key) => map[key] !== undefined);
  if (fixed) throw mistakeIn({ under }, [fixed], `A map with a "file" takes its "${fixed}" from there.`, "Remove it.");
  if (layer >= MOST_MAP_LAYERS) {
    const reason = `Map files name each other over ${MOST_MAP_LAYERS} deep.`;
    throw mistakeIn({ under }, ["file"], reason, "Check that none names itself.");
  }
  const { text, file } = readLinked(reader.readFile, yaml.file, [...under, "file"], map.file ?? "");
  if (!looksLikeTextMapper(text)) return readMapFile(reader, new YamlFile(text, file), layer + 1);
  const reading = readTextMapper(text, file, reader.assignments);
  for (const { word, line } of reading.unmatched) reader.onUnmatched?.(word, { file, line });
  return reading;
}

/** The map whose keys stand at `under` in a file. A fault in that file is thrown as a Mistake. */
export function readMap(reader: MapReader, yaml: YamlFile, under: KeyPath, map: MapEntry, layer = 0): MapReading {
  const start = { under, terrainOf: (word: string, path: KeyPath) => reader.terrainOf(word, path, yaml) };
  const base = map.file === undefined ? undefined : linkedMap(reader, yaml, under, map, layer);
  const draft: Draft = base ? { ...start, world: base.world } : groundOf(start, map, parse(yaml.file).name);
  const { world } = draft;
  world.name = map.name ?? world.name;
  world.hexMiles = map.hexMiles ?? world.hexMiles;
  if (map.climate) world.climate = map.climate;
  addKeys(draft, map);
  addRegions(draft, map.regions ?? []);
  addPaths(draft, map.paths ?? []);
  addSites(draft, map.sites ?? []);
  return (
    base ?? { format: "Sixwatch", world, sourceOf: (hex) => terrainAt(world, hex) ?? "", unmatched: [], warnings: [] }
  );
}

/** A YAML file that holds only a map. */
export function readMapFile(reader: MapReader, yaml: YamlFile, layer = 0): MapReading {
  return yaml.reading(() => {
    if (!isMapping(yaml.value))
      throw new Mistake([], "This is not a map.", "Name a Text Mapper file, or a map in YAML.");
    return readMap(reader, yaml, [], check(mapSchema, yaml.value, "the map"), layer);
  });
}
