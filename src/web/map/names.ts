import { cellOf, hexOfCell } from "../../hex/grid.ts";
import { centreOf, distanceBetween, hexUnder, type Point } from "../../hex/plane.ts";
import type { Frame } from "./frame.ts";
import type { Ground } from "./ground.ts";
import { css, mixed } from "./inks.ts";
import { type Lettering, letter, sizeOf } from "./lettering.ts";
import type { Land } from "./picture.ts";
import { claim } from "./placement.ts";
import { between, boxAround, clamp, holds, screenOf, toScreen } from "./view.ts";

export interface RegionName {
  name: string;
  hexes: number;
  /** Places inside the region, the most central first. */
  spots: Point[];
}

/** The largest regions first. */
export function regionNamesOf(ground: Ground, region: Uint16Array, regions: Land["regions"]): RegionName[] {
  const { grid } = ground;
  const cellsOf = regions.map((): number[] => []);
  region.forEach((painted, cell) => {
    if (painted && ground.lookOfCell(cell)) cellsOf[painted - 1]?.push(cell);
  });
  const names = regions.map(({ name }, index): RegionName => {
    const cells = cellsOf[index] ?? [];
    const every = Math.ceil(cells.length / 200);
    const sample = cells
      .filter((_, at) => at % every === 0)
      .map((cell) => centreOf(grid.orientation, hexOfCell(grid, cell)));
    const middle = sample.reduce<Point>((mean, point, at) => between(mean, point, 1 / (at + 1)), { x: 0, y: 0 });
    const spots = sample
      .flatMap(({ x, y }) => [0, -0.45, 0.45].map((lift) => ({ x, y: y + lift })))
      .filter((spot) => region[cellOf(grid, hexUnder(grid.orientation, spot))] === index + 1)
      .sort((one, other) => distanceBetween(one, middle) - distanceBetween(other, middle));
    return { name, hexes: cells.length, spots: spots.slice(0, 45) };
  });
  return names.filter(({ hexes }) => hexes > 0).sort((one, other) => other.hexes - one.hexes);
}

export function nameRegions(frame: Frame, names: readonly RegionName[]): void {
  const { view, inks } = frame;
  const screen = screenOf(view);
  for (const { name, hexes, spots } of names) {
    const across = Math.sqrt(hexes) * view.scale;
    if (across < 70) return;
    const inView = spots.map((spot) => toScreen(view, spot)).filter((at) => holds(screen, at));
    if (inView.length === 0) continue;
    const size = 2 * Math.round(clamp(across / name.length / 1.15, 12, 22) / 2);
    const colour = css(mixed(inks.ink, inks.road, 0.6), 0.92);
    const lettering: Lettering = { text: name.toUpperCase(), face: "500", size, colour, spacing: size * 0.3 };
    const { width, height } = sizeOf(frame, lettering);
    if (width > across * 2) continue;
    const place = claim(
      frame.taken,
      screen,
      inView.map((at) => boxAround(at, width / 2, height / 2 + 2)),
    );
    if (place) letter(frame, lettering, place);
  }
}

export interface WayName {
  name: string;
  river: boolean;
  /** Where its course is straightest and most level come first. */
  spots: (Point & { tilt: number })[];
}

export function wayNamesOf(ground: Ground): WayName[] {
  const { orientation } = ground.grid;
  return ground.land.paths.flatMap(({ name, kind, through }): WayName[] => {
    if (!name) return [];
    const centres = through.map((hex) => centreOf(orientation, hex));
    const spots = centres.flatMap((here, at) => {
      const [before, after] = [centres[at - 1], centres[at + 1]];
      if (!before || !after || !ground.lookOf(here.hex)) return [];
      const tilt = Math.round(Math.atan((after.y - before.y) / (after.x - before.x || 1e-9)) * 100) / 100;
      const { x, y } = between(here, between(before, after, 0.5), 0.3);
      const awkward = Math.abs(tilt) + Math.abs(at / centres.length - 0.5) * 2;
      // Rivers lie a little south-east of the centres.
      return [kind === "river" ? { x: x + 0.07, y: y + 0.13, tilt, awkward } : { x, y, tilt, awkward }];
    });
    spots.sort((one, other) => one.awkward - other.awkward);
    return [{ name, river: kind === "river", spots }];
  });
}

export function nameWays(frame: Frame, names: readonly WayName[]): void {
  const { view, inks } = frame;
  const screen = screenOf(view);
  if (view.scale < 30) return;
  for (const { name, river, spots } of names) {
    const colour = css(river ? inks.waterInk : inks.road);
    const aside = 8 + view.scale * (river ? 0.17 : 0.08);
    for (const { tilt, ...spot } of spots.filter((each) => holds(screen, toScreen(view, each))).slice(0, 12)) {
      const lettering: Lettering = {
        text: name,
        face: "italic 500",
        size: river ? 14 : 13,
        colour,
        spacing: 0.8,
        tilt,
      };
      const { width, height } = sizeOf(frame, lettering);
      const { x, y } = toScreen(view, spot);
      const sides = [aside, -aside].map((out) => ({ x: x + Math.sin(tilt) * out, y: y - Math.cos(tilt) * out }));
      const place = claim(
        frame.taken,
        screen,
        sides.map((at) => boxAround(at, width / 2, height / 2)),
      );
      if (!place) continue;
      letter(frame, lettering, place);
      break;
    }
  }
}
