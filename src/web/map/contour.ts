import type { Point } from "../../hex/plane.ts";

/** Readings on a square lattice, row by row. */
export interface Field {
  side: number;
  values: Float32Array;
}

/** Where a field crosses a level, as loose strokes in the lattice's own units. */
export function contourOf({ side, values }: Field, level: number): [Point, Point][] {
  const strokes: [Point, Point][] = [];
  for (let y = 0; y < side - 1; y++) {
    for (let x = 0; x < side - 1; x++) {
      const northWest = (values[y * side + x] ?? 0) - level;
      const northEast = (values[y * side + x + 1] ?? 0) - level;
      const southWest = (values[(y + 1) * side + x] ?? 0) - level;
      const southEast = (values[(y + 1) * side + x + 1] ?? 0) - level;
      const above = northWest > 0;
      if (above === northEast > 0 && above === southWest > 0 && above === southEast > 0) continue;
      const cuts: Point[] = [];
      if (northWest > 0 !== northEast > 0) cuts.push({ x: x + northWest / (northWest - northEast), y });
      if (northEast > 0 !== southEast > 0) cuts.push({ x: x + 1, y: y + northEast / (northEast - southEast) });
      if (southWest > 0 !== southEast > 0) cuts.push({ x: x + southWest / (southWest - southEast), y: y + 1 });
      if (northWest > 0 !== southWest > 0) cuts.push({ x, y: y + northWest / (northWest - southWest) });
      const [first, second, third, fourth] = cuts;
      if (first && second) strokes.push([first, second]);
      if (third && fourth) strokes.push([third, fourth]);
    }
  }
  return strokes;
}
