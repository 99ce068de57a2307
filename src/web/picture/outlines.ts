import type { Grid } from "../../hex/grid.ts";
import { hexOfCell } from "../../hex/grid.ts";
import { centreOf } from "../../hex/plane.ts";
import { cornersAround } from "./lattice.ts";

/** Some of a grid's hexes as an SVG path on the plane, each at `size` of its true width. */
export function outlinesOf(grid: Grid, cells: Iterable<number>, size = 1): string {
  const corners = cornersAround(grid.orientation);
  return Array.from(cells, (cell) => {
    const { x, y } = centreOf(grid.orientation, hexOfCell(grid, cell));
    return `M${corners.map((corner) => `${(x + corner.x * size).toFixed(3)} ${(y + corner.y * size).toFixed(3)}`).join("L")}Z`;
  }).join("");
}

export const everyCell = ({ cols, rows }: Grid): Iterable<number> => Array(cols * rows).keys();
