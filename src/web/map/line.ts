import { distanceBetween, type Point } from "../../hex/plane.ts";
import type { Frame } from "./frame.ts";
import { between, boxAround, clamp, grown, overlap, screenOf, toScreen } from "./view.ts";

export function legsOf(points: readonly Point[]): [Point, Point][] {
  return points.slice(1).map((to, index) => [points[index] ?? to, to]);
}

export function distanceToLine(points: readonly Point[], at: Point): number {
  return legsOf(points).reduce((least, [from, to]) => {
    const along = (at.x - from.x) * (to.x - from.x) + (at.y - from.y) * (to.y - from.y);
    const share = clamp(along / (distanceBetween(from, to) ** 2 || 1), 0, 1);
    return Math.min(least, distanceBetween(at, between(from, to, share)));
  }, Number.POSITIVE_INFINITY);
}

/** Adds to the pen's path those legs of a line on the plane that come on screen, and gives them. */
export function traceInView({ pen, view }: Frame, points: readonly Point[]): [Point, Point][] {
  const screen = grown(screenOf(view), 20);
  const legs = legsOf(points.map((point) => toScreen(view, point))).filter(([from, to]) => {
    const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
    return overlap(screen, { left, right, top: Math.min(from.y, to.y), bottom: Math.max(from.y, to.y) });
  });
  legs.forEach(([from, to], index) => {
    if (legs[index - 1]?.[1] !== from) pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
  });
  return legs;
}

/** Asks labels to keep off these legs, which are on screen. */
export function keepClear({ lines }: Frame, legs: readonly [Point, Point][]): void {
  for (const [from, to] of legs) {
    const steps = Math.min(40, Math.ceil(distanceBetween(from, to) / 14));
    for (let step = 0; step < steps; step++) lines.push(boxAround(between(from, to, (step + 0.5) / steps), 3));
  }
}
