// The ways to a trip, and to any other file that Sixwatch reads.

import { BadFile } from "./bad-file.ts";
import { contentPath } from "./content.ts";
import { type ReadFile, readText } from "./text-file.ts";
import { looksLikeTextMapper } from "./text-mapper/read.ts";
import { NEEDS, type Trip, tripIn } from "./trip/read.ts";
import { YamlFile } from "./yaml/file.ts";

export { type Loaded, loadAny, readAny } from "./any.ts";
export { builtInTables } from "./tables/built-in.ts";
export type { Trip } from "./trip/read.ts";

/** Reads a trip from text, or throws a BadFile. `file` names it in messages, and its paths start from there. */
export function readTrip(text: string, file: string, readFile: ReadFile = readText): Trip {
  if (looksLikeTextMapper(text)) {
    throw new BadFile({ file }, "This is a map, not a trip.", `Name it under "map" in a trip file. ${NEEDS}`);
  }
  return tripIn(new YamlFile(text, file), readFile);
}

export const loadTrip = (path: string): Trip => readTrip(readText(path), path);

export const demoTrip = (): Trip => loadTrip(contentPath("demo/trip.yaml"));
