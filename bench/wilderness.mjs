// The route benchmark's map, which is crossed from corner to corner.
import { scatter } from "./journey.mjs";

export const SIDE = 1000;

/** Each terrain, with the time that it takes to cross as a multiple of a road's (C8). */
export const GROUNDS = [
  ["plains", 4 / 3],
  ["moor", 4 / 3],
  ["forest-medium", 2],
  ["hills-gentle", 2],
  ["mountains", 2],
  ["jungle", 4],
];

/** Columns and rows count from 0. */
export const groundAt = (col, row) => scatter(col >> 2, row >> 2) % GROUNDS.length;
