// Tells files apart by what they hold, since their names say little: a map can be .txt, .md or .yaml.

import type { Table } from "../world/tables.ts";
import { BUILT_IN_TERRAINS } from "../world/terrain.ts";
import { BadFile } from "./bad-file.ts";
import { readMapFile } from "./map/read.ts";
import type { MapReading } from "./map-reading.ts";
import { isMapping, knownWord, valueUnder } from "./schema/spelling.ts";
import { tablesIn } from "./tables/file.ts";
import { linkCalls } from "./tables/link.ts";
import { type ReadFile, readText } from "./text-file.ts";
import { looksLikeTextMapper, readTextMapper } from "./text-mapper/read.ts";
import { type Trip, tripIn } from "./trip/read.ts";
import { YamlFile } from "./yaml/file.ts";

export type Loaded =
  { kind: "trip"; trip: Trip } | { kind: "map"; reading: MapReading } | { kind: "tables"; tables: Table[] };

interface Source {
  text: string;
  file: string;
  readFile: ReadFile;
  /** Parsed when first asked for. */
  yaml(): YamlFile;
}

interface Format {
  name: string;
  fits(source: Source): boolean;
  read(source: Source): Loaded;
}

const hasKey = (value: unknown, keys: string[]): boolean =>
  isMapping(value) && keys.some((key) => valueUnder(value, key) !== undefined);

/** With no trip there are no house rules, so a terrain that is not built in is left for a trip to explain. */
function mapAlone({ yaml, readFile }: Source): MapReading {
  const unmatched = new Map<string, number | undefined>();
  const reading = readMapFile(
    {
      readFile,
      assignments: new Map(),
      terrainOf(word, path, within) {
        const terrain = knownWord(word, BUILT_IN_TERRAINS);
        const own = word.toLowerCase();
        if (!terrain && !unmatched.has(own)) unmatched.set(own, within.placeOf(path).line);
        return terrain ?? own;
      },
    },
    yaml(),
  );
  return { ...reading, unmatched: [...reading.unmatched, ...[...unmatched].map(([word, line]) => ({ word, line }))] };
}

function tablesAlone({ yaml }: Source): Table[] {
  const written = tablesIn(yaml());
  linkCalls(written);
  return written.map(({ table }) => table);
}

/** The first that fits is used. Formats that are not YAML come first, since asking for YAML refuses them. */
const FORMATS: Format[] = [
  {
    name: "a Text Mapper map",
    fits: ({ text }) => looksLikeTextMapper(text),
    read: ({ text, file }) => ({ kind: "map", reading: readTextMapper(text, file) }),
  },
  {
    name: "a trip",
    fits: ({ yaml }) => hasKey(yaml().value, ["rules", "map", "party", "start", "orders"]),
    read: ({ yaml, readFile }) => ({ kind: "trip", trip: tripIn(yaml(), readFile) }),
  },
  {
    name: "a map in YAML",
    fits: ({ yaml }) => hasKey(yaml().value, ["cols", "rows", "drawing", "legend", "file", "hexes", "sites"]),
    read: (source) => ({ kind: "map", reading: mapAlone(source) }),
  },
  {
    name: "encounter tables in YAML",
    fits: ({ yaml }) => [yaml().value].flat().some((item) => hasKey(item, ["entries", "tables", "terrains", "when"])),
    read: (source) => ({ kind: "tables", tables: tablesAlone(source) }),
  },
];

/** Reads a trip, a map or tables from text, or throws a BadFile. */
export function readAny(text: string, file: string, readFile: ReadFile = readText): Loaded {
  let parsed: YamlFile | undefined;
  const source: Source = { text, file, readFile, yaml: () => (parsed ??= new YamlFile(text, file)) };
  const format = FORMATS.find(({ fits }) => fits(source));
  if (format) return format.read(source);
  const reason = text.trim() ? "Sixwatch cannot tell what this file holds." : "It is empty.";
  throw new BadFile({ file }, reason, `Give it one of: ${FORMATS.map(({ name }) => name).join(", ")}.`);
}

export const loadAny = (path: string): Loaded => readAny(readText(path), path);
