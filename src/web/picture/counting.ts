// How many hexes lie between two pins. A grid of the right count beats in time with the picture's edges.
import { colOf, hexAtOffset, type Orientation, rowOf, standardGrid } from "../../hex/grid.ts";
import { hexUnder } from "../../hex/plane.ts";
import type { Edges } from "./edges.ts";
import { centreAt, type Lattice, MOST_LINES, type Pins, toPixels } from "./lattice.ts";

const GAP = Math.sqrt(3) / 2;
const MOST_STRETCH = 1.12;
/** In the edges' own pixels. */
const SMALLEST_HEX = 5;

/** The three strongest families of waves in a honeycomb: cycles to two lines of hexes, and to one hex along a line. */
const WAVES = [
  [2, 0],
  [1, 1],
  [1, -1],
  [0, 2],
  [3, 1],
  [3, -1],
  [4, 0],
  [2, 2],
  [2, -2],
] as const;

/** Gives the strength of any wave in the part of the picture around the pins, by its cycles to a pixel. */
function spectrumOf({ width, height, strength, shrink }: Edges, [one, two]: Pins): (x: number, y: number) => number {
  const reach = Math.hypot(two.x - one.x, two.y - one.y) / 8;
  const span = (a: number, b: number, size: number): [number, number] => {
    const from = Math.max(0, Math.floor((Math.min(a, b) - reach) / shrink));
    return [from, Math.max(1, Math.min(size, Math.ceil((Math.max(a, b) + reach) / shrink)) - from)];
  };
  const [[left, wide], [top, tall]] = [span(one.x, two.x, width), span(one.y, two.y, height)];
  const lines = Array.from({ length: tall }, (_, y) => strength.subarray((top + y) * width + left).slice(0, wide));
  const mean = lines.reduce((sum, line) => line.reduce((a, b) => a + b, sum), 0) / (wide * tall);
  // Faded toward its ends, so that the frame of the map makes no waves of its own.
  const wave = (cycles: number, length: number): [Float32Array, Float32Array] => {
    const [cos, sin] = [new Float32Array(length), new Float32Array(length)];
    for (let at = 0; at < length; at++) {
      const [fade, phase] = [Math.sin((Math.PI * (at + 0.5)) / length), 2 * Math.PI * cycles * shrink * at];
      cos[at] = fade * Math.cos(phase);
      sin[at] = fade * Math.sin(phase);
    }
    return [cos, sin];
  };
  const [acrosses, downs] = [new Map<number, [Float32Array, Float32Array]>(), new Map<number, Float32Array[]>()];
  const across = (cycles: number): [Float32Array, Float32Array] => {
    const [cos, sin] = wave(cycles, wide);
    const [real, imaginary] = [new Float32Array(tall), new Float32Array(tall)];
    lines.forEach((line, y) => {
      let a = 0;
      let b = 0;
      for (let x = 0; x < wide; x++) {
        const value = (line[x] ?? 0) - mean;
        a += value * (cos[x] ?? 0);
        b += value * (sin[x] ?? 0);
      }
      real[y] = a;
      imaginary[y] = b;
    });
    return [real, imaginary];
  };
  return (x, y) => {
    if (Math.max(Math.abs(x), Math.abs(y)) * shrink > 0.5) return 0;
    // To a quarter of a cycle over the whole span, which lets many counts share the work.
    const [column, row] = [Math.round(x * shrink * wide * 4), Math.round(y * shrink * tall * 4)];
    const [real, imaginary] = acrosses.get(column) ?? across(column / 4 / wide / shrink);
    const [cos = real, sin = real] = downs.get(row) ?? wave(row / 4 / tall / shrink, tall);
    acrosses.set(column, [real, imaginary]);
    downs.set(row, [cos, sin]);
    let a = 0;
    let b = 0;
    for (let at = 0; at < tall; at++) {
      a += (real[at] ?? 0) * (cos[at] ?? 0) - (imaginary[at] ?? 0) * (sin[at] ?? 0);
      b += (real[at] ?? 0) * (sin[at] ?? 0) + (imaginary[at] ?? 0) * (cos[at] ?? 0);
    }
    return Math.hypot(a, b);
  };
}

/** Every grid that has a hex under each pin, and whose hexes are nearly regular. */
function* candidates(pins: Pins, orientation: Orientation, smallest: number): Generator<Lattice> {
  const grid = { ...standardGrid(1, 1), orientation };
  const [dx, dy] = [pins[1].x - pins[0].x, pins[1].y - pins[0].y];
  const [first, seen] = [centreAt(grid, 1, 1), new Set([hexAtOffset(grid, 1, 1)])];
  const most = Math.min(MOST_LINES, Math.hypot(dx, dy) / smallest);
  for (let apart = 2; apart <= most; apart += 0.25) {
    for (let stretch = 1 / MOST_STRETCH; stretch <= MOST_STRETCH; stretch += 0.3 / apart) {
      const share = apart / Math.hypot(dx, dy);
      const hex = hexUnder(orientation, { x: first.x + dx * share, y: first.y + dy * share * stretch });
      if (seen.has(hex)) continue;
      seen.add(hex);
      yield { orientation, shifted: grid.shifted, pins, col: colOf(grid, hex), row: rowOf(grid, hex), tilt: 0 };
    }
  }
}

/** Nothing, if no count stands out: the picture may have no grid on it. */
export function countBetween(edges: Edges, pins: Pins, orientations: readonly Orientation[]): Lattice | undefined {
  const spectrum = spectrumOf(edges, pins);
  const scored = orientations
    .flatMap((orientation) => [...candidates(pins, orientation, SMALLEST_HEX * edges.shrink)])
    .map((lattice) => {
      const [wide, , , tall] = toPixels(lattice);
      const strengths = WAVES.map(([lines, hexes]) =>
        lattice.orientation === "flat"
          ? spectrum(lines / (2 * GAP * wide), hexes / tall)
          : spectrum(Math.abs(hexes) / wide, (lines * (Math.sign(hexes) || 1)) / (2 * GAP * tall)),
      );
      // Long waves are strong in any picture, and a true grid has all its waves, not one.
      const score = strengths.reduce((sum, each) => sum + Math.sqrt(each), 0) ** 2 / (wide * tall) ** 0.2;
      return { lattice, score };
    })
    .sort((a, b) => b.score - a.score);
  const [best, usual] = [scored[0], scored[Math.floor(scored.length / 4)]];
  return best && usual && best.score > usual.score * 3 ? best.lattice : undefined;
}
