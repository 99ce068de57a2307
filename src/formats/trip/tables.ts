import type { TravelFigures } from "../../travel/figures.ts";
import type { Table } from "../../world/tables.ts";
import type { World } from "../../world/world.ts";
import type { ReadFile } from "../file/bytes.ts";
import type { Remarks } from "../file/remarks.ts";
import { beforeBuiltIn, hasCalls, linkCalls, linkToWorld } from "../tables/link.ts";
import type { YamlFile } from "../text/yaml.ts";
import type { TripEntry } from "./schema.ts";
import { writtenTables } from "./table-files.ts";

/**
 * Checks a trip's own tables, and gives a function for all that it draws from. The built-in ones take longer to read
 * than most trips do to play, so they wait until they are wanted.
 */
export function tablesOfTrip(
  yaml: YamlFile,
  trip: TripEntry,
  readFile: ReadFile,
  { world, figures, remarks }: { world: World; figures: TravelFigures; remarks: Remarks },
): () => Table[] {
  const written = writtenTables(yaml, trip.tables ?? [], readFile, world, remarks);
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
