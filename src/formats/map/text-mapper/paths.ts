import { type Grid, hexAtOffset } from "../../../hex/grid.ts";
import { type Hex, hexDistance, hexLine, neighbours } from "../../../hex/hex.ts";
import { type Path, terrainAt, type World } from "../../../world/world.ts";
import { listOf } from "../../file/list-of.ts";
import type { Remarks } from "../../file/remarks.ts";
import { pathKindOf } from "../../game/place-words.ts";
import { MOST_PATH_HEXES, MOST_SITES } from "../../limits.ts";
import { asName } from "../../text/plain.ts";
import { tooMany } from "../builder.ts";
import type { PathLine } from "./sheet.ts";
import type { Spot } from "./statement.ts";

/** Hexes beyond the frame. A waypoint further off is drawn in along its line, to keep the work small. */
const MARGIN = 100;

const isOnMap = (world: World, hex: Hex | undefined): boolean => hex !== undefined && !!terrainAt(world, hex);

/** The ends of the part of a leg that is near the map, if any is. */
function clip(grid: Grid, from: Spot, to: Spot): [Hex, Hex] | undefined {
  let [enters, leaves] = [0, 1];
  const axes = [
    [from.col, to.col - from.col, grid.firstCol, grid.cols],
    [from.row, to.row - from.row, grid.firstRow, grid.rows],
  ] as const;
  for (const [start, change, first, count] of axes) {
    // The half keeps a leg that runs straight along a limit from dividing 0 by 0.
    const shares = [first - MARGIN - 0.5, first + count + MARGIN + 0.5].map((limit) => (limit - start) / change);
    enters = Math.max(enters, Math.min(...shares));
    leaves = Math.min(leaves, Math.max(...shares));
  }
  const between = (a: number, b: number, share: number): number => Math.round(a + (b - a) * share);
  const at = (share: number): Hex =>
    hexAtOffset(grid, between(from.col, to.col, share), between(from.row, to.row, share));
  return enters <= leaves ? [at(enters), at(leaves)] : undefined;
}

/** A straight line along the map's ragged edge steps off it at every other hex. This takes the hex beside instead. */
function lineOnMap(world: World, from: Hex, to: Hex): Hex[] {
  const line = hexLine(from, to);
  line.forEach((hex, at) => {
    const [before, after] = [line[at - 1], line[at + 1]];
    if (before === undefined || after === undefined || isOnMap(world, hex)) return;
    if (!isOnMap(world, before) || !isOnMap(world, after)) return;
    line[at] = neighbours(before).find((other) => hexDistance(other, after) === 1 && isOnMap(world, other)) ?? hex;
  });
  return line;
}

/** The stretches of a path that lie on the map, each with the hex by which it enters and the one by which it leaves. */
function runsOf(world: World, spots: Spot[], spend: (hexes: number) => void): Hex[][] {
  const runs: Hex[][] = [];
  let run: Hex[] | undefined;
  spots.forEach((to, at) => {
    const from = spots[at - 1];
    const ends = from && clip(world.grid, from, to);
    const line = ends ? lineOnMap(world, ...ends) : [];
    spend(line.length);
    line.forEach((hex, step) => {
      const before = line[step - 1];
      if (before === undefined) return;
      if (!run && (isOnMap(world, before) || isOnMap(world, hex))) {
        run = [before];
        runs.push(run);
      }
      run?.push(hex);
      if (!isOnMap(world, hex)) run = undefined;
    });
  });
  return runs;
}

/** The roads, trails and rivers among a file's paths, with every hex between their waypoints. */
export function routesOf(world: World, lines: PathLine[], file: string, remarks: Remarks): Path[] {
  let length = 0;
  const spend = (hexes: number): void => {
    length += hexes;
    if (length > MOST_PATH_HEXES) throw tooMany(file, MOST_PATH_HEXES, "hexes of road and river");
  };
  const otherTypes = new Set<string>();
  const astray: number[] = [];
  const paths = lines.flatMap(({ line, spots, type, label }): Path[] => {
    const kind = pathKindOf(type);
    if (!kind) {
      otherTypes.add(type);
      return [];
    }
    const runs = runsOf(world, spots, spend);
    if (runs.length === 0) astray.push(line);
    return runs.map((through) => ({ kind, through, ...(label !== undefined && { name: asName(label) }) }));
  });
  if (paths.length > MOST_SITES) throw tooMany(file, MOST_SITES, "paths");
  if (otherTypes.size > 0) remarks.leaveOut(`Paths left out as no road, trail or river: ${listOf(otherTypes)}.`);
  if (astray.length > 0) remarks.leaveOut(`Paths left out because they do not cross the map: line ${listOf(astray)}.`);
  return paths;
}
