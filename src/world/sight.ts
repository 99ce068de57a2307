import { type Hex, hexLine, hexRing } from "../hex/hex.ts";
import { centreOf, distanceBetween, EPSILON, type Position } from "../hex/plane.ts";
import type { WorldFigures } from "./figures.ts";
import { type Land, riseOf, terrainOf, topOf } from "./land.ts";

/** What the weather, the light and the ruleset leave of a clear day's view. */
export interface Sight {
  factor: number;
  /** Miles. */
  cap: number;
  /** Up to this many feet of added heights, the view is this many miles, in place of C11's. */
  level?: { feet: number; miles: number };
  /** C12: someone is up a tree. */
  climbed: boolean;
}

/** C11: how far away something shows on a clear day, from the two heights added. */
export function horizonMiles({ horizon }: WorldFigures, feet: number): number {
  const above = horizon.feet.findIndex((row) => row >= feet);
  const row = (at: number): [root: number, miles: number] => [
    Math.sqrt(horizon.feet.at(at) ?? 1),
    horizon.miles.at(at) ?? 0,
  ];
  const [highRoot, highMiles] = row(above);
  if (above <= 0) return (highMiles * Math.sqrt(feet)) / highRoot;
  const [lowRoot, lowMiles] = row(above - 1);
  return lowMiles + ((highMiles - lowMiles) * (Math.sqrt(feet) - lowRoot)) / (highRoot - lowRoot);
}

export function sightMiles(figures: WorldFigures, sight: Sight, feet: number): number {
  const clear = sight.level && feet <= sight.level.feet ? sight.level.miles : horizonMiles(figures, feet);
  return Math.min(clear * sight.factor, sight.cap);
}

export function eyeHeight(land: Land, sight: Sight, hex: Hex): number {
  const { eyes, climbed } = land.figures.horizon;
  return riseOf(land, hex) + eyes + (sight.climbed ? climbed : 0);
}

export const isShutIn = (land: Land, sight: Sight, hex: Hex): boolean =>
  !sight.climbed && (terrainOf(land, hex)?.closed ?? false);

/** C11, C12: whether something `top` feet up, rise included, at the centre of `hex` can be seen from `from`. */
export function canSee(land: Land, sight: Sight, from: Position, hex: Hex, top: number): boolean {
  if (hex !== from.hex && isShutIn(land, sight, from.hex)) return false;
  const { orientation } = land.world.grid;
  const object = centreOf(orientation, hex);
  const eye = eyeHeight(land, sight, from.hex);
  const length = distanceBetween(from, object);
  if (length * land.world.hexMiles > sightMiles(land.figures, sight, eye + top) + EPSILON) return false;
  return hexLine(from.hex, hex)
    .slice(1, -1)
    .every((between) => {
      const centre = centreOf(orientation, between);
      const along =
        ((centre.x - from.x) * (object.x - from.x) + (centre.y - from.y) * (object.y - from.y)) / length ** 2;
      return topOf(land, between) <= eye + (top - eye) * along + EPSILON;
    });
}

const MOST_HORIZONS = 4096;
const horizons = new WeakMap<Land, Map<string, Hex[]>>();

/** C12: the hexes seen from the centre of one, nearest first and itself among them. Remembered by the weather. */
export function horizonOf(land: Land, sight: Sight, hex: Hex): readonly Hex[] {
  const known = horizons.get(land) ?? new Map<string, Hex[]>();
  horizons.set(land, known);
  const key = `${hex} ${sight.factor} ${sight.cap} ${sight.climbed}`;
  const remembered = known.get(key);
  if (remembered) return remembered;

  const from = centreOf(land.world.grid.orientation, hex);
  const farthest = sightMiles(land.figures, sight, eyeHeight(land, sight, hex) + land.highestTop) / land.world.hexMiles;
  // The middle of a ring's side is nearer than its corners, by √3/2.
  const rings = isShutIn(land, sight, hex) ? 0 : Math.min(land.figures.horizon.mappedHexes, farthest / 0.866);
  const seen = [hex];
  for (let radius = 1; radius <= rings; radius++) {
    for (const other of hexRing(hex, radius)) {
      if (terrainOf(land, other) && canSee(land, sight, from, other, topOf(land, other))) seen.push(other);
    }
  }
  if (known.size >= MOST_HORIZONS) known.clear();
  known.set(key, seen);
  return seen;
}
