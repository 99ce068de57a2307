import type { Orientation } from "../../hex/grid.ts";
import type { Hex } from "../../hex/hex.ts";
import type { Frame } from "./frame.ts";
import { css } from "./inks.ts";
import { cornersOf, trace, traceSides } from "./pen.ts";
import { shownBy } from "./view.ts";

export interface Sight {
  area: Path2D;
  rim: Path2D;
}

export function sightOf(orientation: Orientation, hexes: readonly Hex[]): Sight {
  const seen = new Set(hexes);
  const sight = { area: new Path2D(), rim: new Path2D() };
  for (const hex of seen) {
    trace(sight.area, cornersOf(orientation, hex));
    traceSides(sight.rim, orientation, hex, (across) => !seen.has(across));
  }
  return sight;
}

/** What the party can see is in sunlight with a bright rim, and the rest in light shade. */
export function drawSight({ pen, view, inks }: Frame, { area, rim }: Sight): void {
  const { left, top, right, bottom } = shownBy(view);
  const dark = inks.theme === "dark";
  const rest = new Path2D(area);
  rest.rect(left, top, right - left, bottom - top);
  pen.save();
  pen.transform(view.scale, 0, 0, view.scale, view.x, view.y);
  pen.globalCompositeOperation = "source-atop";
  pen.fillStyle = dark ? css(inks.shadow, 0.22) : css(0x5a4a3c, 0.1);
  pen.fill(rest, "evenodd");
  pen.fillStyle = css(0xfff0b8, dark ? 0.07 : 0.1);
  pen.fill(area);
  pen.strokeStyle = css(0xfff6d6, dark ? 0.3 : 0.85);
  pen.lineWidth = Math.min(1.8, view.scale / 16) / view.scale;
  pen.stroke(rim);
  pen.restore();
}
