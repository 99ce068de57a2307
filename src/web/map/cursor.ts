import { colOf, type Grid, hexAtOffset, rowOf } from "../../hex/grid.ts";
import type { Hex } from "../../hex/hex.ts";

const ARROWS: Record<string, [cols: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * Where a key takes the cursor: along its row or column, so that the opposite key always comes back, and over any
 * gap in the map. At the edge it stays. A key that is no arrow gives nothing.
 */
export function stepCursor(grid: Grid, has: (hex: Hex) => boolean, from: Hex, key: string): Hex | undefined {
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  for (let steps = 1; steps < Math.max(grid.cols, grid.rows); steps++) {
    const hex = hexAtOffset(grid, colOf(grid, from) + arrow[0] * steps, rowOf(grid, from) + arrow[1] * steps);
    if (has(hex)) return hex;
  }
  return from;
}
