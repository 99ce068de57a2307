import type { Point } from "../../hex/plane.ts";
import { CORNER, clamp, type Size, type View } from "./view.ts";

const MARGIN = 8;

/** A card's top left corner: beside its hex if there is room, else below or above it, and always on the map. */
export function cardPlace(hex: Point, view: View, card: Size): Point {
  const gap = view.scale * CORNER + MARGIN;
  const [mostX, mostY] = [view.width - card.width - MARGIN, view.height - card.height - MARGIN];
  const beside = [hex.x + gap, hex.x - gap - card.width].find((x) => x >= MARGIN && x <= mostX);
  const stacked = hex.y + gap <= mostY ? hex.y + gap : hex.y - gap - card.height;
  const [x, y] = beside === undefined ? [hex.x - card.width / 2, stacked] : [beside, hex.y - card.height / 2];
  return { x: clamp(x, MARGIN, Math.max(MARGIN, mostX)), y: clamp(y, MARGIN, Math.max(MARGIN, mostY)) };
}
