import { type Grid, hexOfCell } from "../../hex/grid.ts";
import { centreOf } from "../../hex/plane.ts";
import { cornersAround } from "./lattice.ts";

/** Some of a grid's hexes as an SVG path on the plane. */
export function outlinesOf(grid: Grid, cells: Iterable<number>): string {
  const corners = cornersAround(grid.orientation);
  return Array.from(cells, (cell) => {
    const { x, y } = centreOf(grid.orientation, hexOfCell(grid, cell));
    return `M${corners.map((corner) => `${(x + corner.x).toFixed(3)} ${(y + corner.y).toFixed(3)}`).join("L")}Z`;
  }).join("");
}

export const everyCell = ({ cols, rows }: Grid): Iterable<number> => Array(cols * rows).keys();
