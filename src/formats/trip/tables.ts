import type { TravelFigures } from "../../travel/figures.ts";
import type { Table } from "../../world/tables.ts";
import type { World } from "../../world/world.ts";
import { readLinked } from "../linked-files.ts";
import { Mistake } from "../schema/mistake.ts";
import { tablesIn, type WrittenTable, writtenAt } from "../tables/file.ts";
import { beforeBuiltIn, hasCalls, linkCalls, linkToWorld } from "../tables/link.ts";
import type { ReadFile } from "../text-file.ts";
import { YamlFile } from "../yaml/file.ts";
import type { TripEntry } from "./schema.ts";

function writtenTables(yaml: YamlFile, { tables = [] }: TripEntry, readFile: ReadFile): WrittenTable[] {
  return tables.flatMap((item, at) => {
    if (typeof item !== "string") return writtenAt(yaml, ["tables", at], item);
    if (tables.indexOf(item) < at) throw new Mistake(["tables", at], `${item} is listed twice.`, "Keep one of them.");
    const { text, file } = readLinked(readFile, yaml.file, ["tables", at], item);
    return tablesIn(new YamlFile(text, file));
  });
}

/**
 * Checks a trip's own tables, and gives a function for all that it draws from. The built-in ones take longer to read
 * than most trips do to play, so they wait until they are wanted.
 */
export function tablesOfTrip(
  yaml: YamlFile,
  trip: TripEntry,
  readFile: ReadFile,
  { world, figures }: { world: World; figures: TravelFigures },
): () => Table[] {
  const written = writtenTables(yaml, trip, readFile);
  const listed = Array.isArray(trip.encounters) ? trip.encounters : [];
  if (listed.length > 0) {
    const table: Table = { name: "This trip", regions: [], terrains: [], everywhere: true, entries: listed };
    written.unshift({ table, yaml, path: ["encounters"], entriesPath: ["encounters"] });
  }
  linkToWorld(written, world, figures);
  linkCalls(written);
  const own = written.map(({ table }) => table);
  // Under a list of encounters, a built-in table serves only a call.
  return () => (listed.length > 0 && !own.some(hasCalls) ? own : beforeBuiltIn(own, figures.terrains));
}
