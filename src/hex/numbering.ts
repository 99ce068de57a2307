import { colOf, type Grid, hexAtOffset, rowOf } from "./grid.ts";
import type { Hex } from "./hex.ts";

function digitsOf(grid: Grid): number {
  return Math.max(grid.firstCol + grid.cols, grid.firstRow + grid.rows) > 100 ? 3 : 2;
}

/** A hex's number, column then row: "0101", "001120", "-01-02", or "1000.001" where a half outgrows its digits. */
export function hexNumber(grid: Grid, hex: Hex): string {
  const digits = digitsOf(grid);
  const halves = [colOf(grid, hex), rowOf(grid, hex)];
  const written = halves.map((half) => (half < 0 ? "-" : "") + String(Math.abs(half)).padStart(digits, "0"));
  return written.join(halves.some((half) => Math.abs(half) >= 10 ** digits) ? "." : "");
}

/**
 * The hex that a GM means by "0101", "01.01", "1,1", or by 101 once a program has eaten the zero. It may lie off
 * the map. Text that is no hex number gives nothing.
 */
export function parseHexNumber(grid: Grid, text: string): Hex | undefined {
  const bare = text.trim();
  const digits = bare.length > 4 && /^\d+$/.test(bare) ? 3 : digitsOf(grid);
  const padded = /^\d{3,}$/.test(bare) && bare.length === 2 * digits - 1 ? `0${bare}` : bare;
  const halves =
    /^(-?\d{1,4})\s*[.,]\s*(-?\d{1,4})$/.exec(bare) ??
    new RegExp(`^(-?\\d{${digits}})(-?\\d{${digits}})$`).exec(padded) ??
    /^(\d\d)(\d\d)$/.exec(bare);
  return halves ? hexAtOffset(grid, Number(halves[1]), Number(halves[2])) : undefined;
}
