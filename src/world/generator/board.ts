// The generator works on cells, a hex's place in the map's arrays, so that a million of them stay cheap.
import { cellOf, type Grid, hexOfCell } from "../../hex/grid.ts";
import { neighbour, SIDES } from "../../hex/hex.ts";
import { centreOf, hexUnder, type Point } from "../../hex/plane.ts";

export type Cell = number;
export const NOWHERE: Cell = -1;

/** How far each cell is from the nearest source, in steps, and which source that is. */
export interface Reach {
  steps: Float32Array;
  source: Int32Array;
}

export class Board {
  readonly size: number;
  readonly cells: readonly Cell[];
  private readonly sides: Int32Array;
  private readonly points: Float32Array;
  private readonly origin: Point;

  constructor(readonly grid: Grid) {
    this.size = grid.cols * grid.rows;
    this.cells = Array.from({ length: this.size }, (_, cell) => cell);
    this.sides = new Int32Array(this.size * 6);
    this.points = new Float32Array(this.size * 2);
    this.origin = centreOf(grid.orientation, hexOfCell(grid, 0));
    for (const cell of this.cells) {
      const hex = hexOfCell(grid, cell);
      const { x, y } = centreOf(grid.orientation, hex);
      this.points[cell * 2] = x - this.origin.x;
      this.points[cell * 2 + 1] = y - this.origin.y;
      for (const side of SIDES) this.sides[cell * 6 + side] = cellOf(grid, neighbour(hex, side));
    }
  }

  /** East of the first cell, in hexes. */
  x(cell: Cell): number {
    return this.points[cell * 2] ?? 0;
  }

  /** South of the first cell, in hexes. */
  y(cell: Cell): number {
    return this.points[cell * 2 + 1] ?? 0;
  }

  under({ x, y }: Point): Cell {
    return cellOf(this.grid, hexUnder(this.grid.orientation, { x: x + this.origin.x, y: y + this.origin.y }));
  }

  apart(a: Cell, b: Cell): number {
    const across = this.x(a) - this.x(b);
    const down = this.y(a) - this.y(b);
    return Math.sqrt(across * across + down * down);
  }

  beside(cell: Cell, side: number): Cell {
    return this.sides[cell * 6 + side] ?? NOWHERE;
  }

  around(cell: Cell): Cell[] {
    const found: Cell[] = [];
    for (let side = 0; side < 6; side++) if (this.beside(cell, side) !== NOWHERE) found.push(this.beside(cell, side));
    return found;
  }

  onEdge(cell: Cell): boolean {
    const { cols } = this.grid;
    return cell < cols || cell >= this.size - cols || cell % cols === 0 || cell % cols === cols - 1;
  }

  /** The cells whose centres lie within a radius of this one's. */
  within(middle: Cell, radius: number): Cell[] {
    const { cols, rows } = this.grid;
    const [col, row, span] = [middle % cols, Math.floor(middle / cols), Math.ceil(radius * 1.16)];
    const found: Cell[] = [];
    for (let down = Math.max(0, row - span); down <= Math.min(rows - 1, row + span); down++)
      for (let across = Math.max(0, col - span); across <= Math.min(cols - 1, col + span); across++)
        if (this.apart(middle, down * cols + across) <= radius + 0.01) found.push(down * cols + across);
    return found;
  }

  field(valueAt: (cell: Cell, x: number, y: number) => number): Float32Array {
    const values = new Float32Array(this.size);
    for (let cell = 0; cell < this.size; cell++) values[cell] = valueAt(cell, this.x(cell), this.y(cell));
    return values;
  }

  spread(sources: readonly Cell[], passes?: (from: Cell, to: Cell) => boolean): Reach {
    const steps = new Float32Array(this.size).fill(Number.POSITIVE_INFINITY);
    const source = new Int32Array(this.size).fill(NOWHERE);
    const queue = new Int32Array(this.size + sources.length);
    let queued = 0;
    for (const cell of sources) {
      steps[cell] = 0;
      source[cell] = cell;
      queue[queued++] = cell;
    }
    for (let at = 0; at < queued; at++) {
      const cell = queue[at] ?? 0;
      for (let side = 0; side < 6; side++) {
        const next = this.beside(cell, side);
        if (next === NOWHERE || source[next] !== NOWHERE || (passes && !passes(cell, next))) continue;
        steps[next] = (steps[cell] ?? 0) + 1;
        source[next] = source[cell] ?? NOWHERE;
        queue[queued++] = next;
      }
    }
    return { steps, source };
  }

  /** The connected groups of the cells that belong, largest first. */
  patches(belongs: (cell: Cell) => boolean): Cell[][] {
    const taken = new Uint8Array(this.size);
    const patches: Cell[][] = [];
    for (let first = 0; first < this.size; first++) {
      if (taken[first] || !belongs(first)) continue;
      const patch = [first];
      taken[first] = 1;
      for (const cell of patch) {
        for (let side = 0; side < 6; side++) {
          const next = this.beside(cell, side);
          if (next === NOWHERE || taken[next] || !belongs(next)) continue;
          taken[next] = 1;
          patch.push(next);
        }
      }
      patches.push(patch);
    }
    return patches.sort((a, b) => b.length - a.length);
  }

  /** Takes cells in the order given, passing over any within `gap` of one already taken. */
  spaced(candidates: readonly Cell[], gap: number, most = Number.POSITIVE_INFINITY): Cell[] {
    const crowded = new Uint8Array(this.size);
    const taken: Cell[] = [];
    for (const cell of candidates) {
      if (taken.length >= most) break;
      if (crowded[cell]) continue;
      taken.push(cell);
      for (const near of this.within(cell, gap)) crowded[near] = 1;
    }
    return taken;
  }
}
