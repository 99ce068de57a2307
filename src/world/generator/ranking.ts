import type { Cell } from "./board.ts";

/** Cells from the lowest value to the highest. A counting sort: linear, and blind to very small differences. */
export function ascending(cells: readonly Cell[], valueAt: (cell: Cell) => number): Cell[] {
  const values = new Float64Array(cells.length).map((_, at) => valueAt(cells[at] ?? 0));
  const least = values.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  const most = values.reduce((a, b) => Math.max(a, b), least);
  const buckets = cells.length * 2 + 256;
  const bucketOf = (value: number): number => Math.floor(((value - least) / (most - least || 1)) * (buckets - 1));
  const starts = new Int32Array(buckets + 1);
  for (const value of values) starts[bucketOf(value) + 1] = (starts[bucketOf(value) + 1] ?? 0) + 1;
  for (let at = 1; at <= buckets; at++) starts[at] = (starts[at] ?? 0) + (starts[at - 1] ?? 0);
  const sorted = [...cells];
  values.forEach((value, at) => {
    const place = starts[bucketOf(value)] ?? 0;
    sorted[place] = cells[at] ?? 0;
    starts[bucketOf(value)] = place + 1;
  });
  return sorted;
}

export const bestFirst = (cells: readonly Cell[], scoreOf: (cell: Cell) => number): Cell[] =>
  ascending(cells, (cell) => -scoreOf(cell));

export function best<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  let [winner, top]: [T | undefined, number] = [undefined, Number.NEGATIVE_INFINITY];
  for (const item of items) {
    const score = scoreOf(item);
    if (score > top) [winner, top] = [item, score];
  }
  return winner;
}

/** Each cell's rank among `cells`, from 0 to 1. Cutting by rank gives every seed a fair share of each terrain. */
export function ranks(size: number, cells: readonly Cell[], valueAt: (cell: Cell) => number): Float32Array {
  const rank = new Float32Array(size);
  ascending(cells, valueAt).forEach((cell, at) => {
    rank[cell] = (at + 0.5) / cells.length;
  });
  return rank;
}
