import { type Hex, hexDistance, hexLine, neighbours } from "../../hex/hex.ts";
import { terrainAt, type World } from "../../world/world.ts";
import { MOST_PATH_HEXES } from "../limits.ts";
import { counted } from "../schema/mistake.ts";
import { type Draft, hexOnMap, mistakeIn } from "./draft.ts";
import type { PathEntry } from "./schema.ts";

/** A straight line along the map's ragged edge steps off it at every other hex. This takes the hex beside instead. */
export function lineOnMap(world: World, from: Hex, to: Hex): Hex[] {
  const isOnMap = (hex: Hex): boolean => terrainAt(world, hex) !== undefined;
  const line = hexLine(from, to);
  line.forEach((hex, at) => {
    const [before, after] = [line[at - 1], line[at + 1]];
    if (before === undefined || after === undefined || isOnMap(hex) || !isOnMap(before) || !isOnMap(after)) return;
    line[at] = neighbours(before).find((other) => hexDistance(other, after) === 1 && isOnMap(other)) ?? hex;
  });
  return line;
}

/** C3: a path runs straight between the hexes given. */
export function addPaths(draft: Draft, entries: PathEntry[]): void {
  let length = 0;
  entries.forEach((entry, at) => {
    const through: Hex[] = [];
    entry.through.forEach((number, stop) => {
      const hex = hexOnMap(draft, number, ["paths", at, "through", stop]);
      through.push(...lineOnMap(draft.world, through.pop() ?? hex, hex));
      if (length + through.length <= MOST_PATH_HEXES) return;
      const reason = `Paths run through over ${counted(MOST_PATH_HEXES)} hexes between them.`;
      throw mistakeIn(draft, ["paths", at], reason, "Leave some out.");
    });
    if (through.length < 2) {
      throw mistakeIn(draft, ["paths", at, "through"], `Path ${at + 1} never leaves its hex.`, "List another hex.");
    }
    length += through.length;
    draft.world.paths.push({ ...entry, through });
  });
}
