// What differs between two grounds in one frame, so that only the tiles near it are painted again.
import { hexOfCell } from "../../../hex/grid.ts";
import type { Hex } from "../../../hex/hex.ts";
import type { Ground } from "../ground.ts";

/** Past this, finding the tiles would cost more than it saves. */
const MOST_TOUCHED = 20_000;

/** Nothing, if too many do to list. */
export function hexesThatDiffer(before: Ground, after: Ground): Hex[] | undefined {
  const hexes = new Set<Hex>();
  const [old, terrain] = [before.land.terrain, after.land.terrain];
  const relooked = before.land.palette.some(({ looksLike }, at) => looksLike !== after.land.palette[at]?.looksLike);
  const inFull = relooked || before.knowledge !== after.knowledge;
  for (let cell = 0; (inFull || old !== terrain) && cell < terrain.length; cell++) {
    if (!inFull && old[cell] === terrain[cell]) continue;
    const alike = before.lookOfCell(cell) === after.lookOfCell(cell);
    if (alike && before.knowledge?.[cell] === after.knowledge?.[cell]) continue;
    if (hexes.add(hexOfCell(after.grid, cell)).size > MOST_TOUCHED) return undefined;
  }
  // A new spring widens its river all the way down, so the networks are compared, and not the paths.
  const waysAt = ({ courses }: Ground, hex: Hex): string =>
    JSON.stringify([courses.rivers.get(hex), [...(courses.roads.get(hex) ?? [])]]);
  for (const [one, other] of [
    [before, after],
    [after, before],
  ] as const) {
    for (const hex of one.clearings) if (!other.clearings.has(hex)) hexes.add(hex);
    if (one.land.paths === other.land.paths) continue;
    for (const hex of [...one.courses.rivers.keys(), ...one.courses.roads.keys()]) {
      if (waysAt(one, hex) !== waysAt(other, hex)) hexes.add(hex);
    }
  }
  return hexes.size > MOST_TOUCHED ? undefined : [...hexes];
}
