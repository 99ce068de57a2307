import type { Hex } from "../../hex/hex.ts";
import type { World } from "../../world/world.ts";
import type { Remarked } from "../file/remarks.ts";

/** What a reader makes of a map file, before the GM has assigned the terrain words that it did not know. */
export interface MapReading extends Remarked {
  /** The name of the format, as its users know it. */
  format: string;
  /** An unassigned word stands in `world.palette` as itself, so such a world is not yet fit to play on. */
  world: World;
  /** The file's own words for a hex. */
  sourceOf(hex: Hex): string;
  /** Terrain words that the GM must assign, each with the line where it first stands. */
  unmatched: { word: string; line?: number }[];
}

/** The GM's terrain ids for a file's own words, which are in lower case. They outrank the reader's guesses. */
export type Assignments = ReadonlyMap<string, string>;
