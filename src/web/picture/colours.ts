// The colour of each hex's ground, under whatever is printed on it.
import type { Point } from "../../hex/plane.ts";
import type { Pixels } from "./edges.ts";
import { centresOf, type Layout, placed } from "./lattice.ts";

/** Lightness and two axes of hue, in which distance is roughly how unlike two colours look; then how much ink lies on it. */
export type Tone = [light: number, red: number, yellow: number, ink: number];

export const toneOf = (red: number, green: number, blue: number): Tone => [
  (0.3 * red + 0.59 * green + 0.11 * blue) * 0.4,
  (red - green) * 0.6,
  ((red + green) / 2 - blue) * 0.5,
  0,
];

export const unlikeness = (a: Tone, b: Tone): number =>
  Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 + (a[3] - b[3]) ** 2);

export function meanOf(tones: readonly Tone[]): Tone {
  const part = (at: 0 | 1 | 2 | 3): number => tones.reduce((sum, tone) => sum + tone[at], 0) / tones.length;
  return [part(0), part(1), part(2), part(3)];
}

/** Evenly over a disc that keeps clear of the grid's lines, as a sunflower's seeds lie. */
const SPOTS: Point[] = Array.from({ length: 160 }, (_, at) => {
  const [radius, angle] = [0.42 * Math.sqrt((at + 0.5) / 160), at * 2.399963];
  return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
});
/** Symbols sit in the middle, so the ground is looked for toward the rim. */
const TRIED = SPOTS.length - 24;
const ALIKE = 6;
const INK = 14;

function groundOf(spots: Tone[]): Tone {
  const like = (tone: Tone): Tone[] => spots.filter((other) => unlikeness(tone, other) < ALIKE);
  const commonest = spots
    .slice(TRIED)
    .map(like)
    .reduce((a, b) => (b.length > a.length ? b : a));
  const ground = meanOf(like(meanOf(commonest)).concat(commonest));
  // Where two terrains share a colour, their symbols tell them apart.
  const inked = spots.filter((tone) => unlikeness(tone, ground) > ALIKE * 1.5).length / spots.length;
  return [ground[0], ground[1], ground[2], inked * INK];
}

export function tonesOf({ width, height, data }: Pixels, { grid, pixels }: Layout): Tone[] {
  const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, Math.floor(value)));
  return centresOf(grid).map((centre) =>
    groundOf(
      SPOTS.map((spot) => {
        const { x, y } = placed(pixels, { x: centre.x + spot.x, y: centre.y + spot.y });
        const at = (within(y, height) * width + within(x, width)) * 4;
        return toneOf(data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0);
      }),
    ),
  );
}
