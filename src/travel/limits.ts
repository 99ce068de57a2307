// Orders and house rules that are each within bounds can together ask for play without end. These end it.
import type { Turn } from "./game.ts";
import { Refusal } from "./orders.ts";

/** A day takes some tens of steps, and as many events. */
export const MOST_STEPS = 100_000;
export const MOST_EVENTS = 100_000;
/** Twice across the largest map. The view from each is worked out, which is the dearest part of play. */
export const MOST_HEXES_MARCHED = 3000;

/** `miles` and `steps` are those of the order so far. */
export function refuseEndless({ events, land }: Turn, steps: number, miles: number): void {
  if (miles > MOST_HEXES_MARCHED * land.world.hexMiles) {
    throw new Refusal(`It marches over ${MOST_HEXES_MARCHED} hexes. Split it, or check the speeds and "hexMiles".`);
  }
  if (steps > MOST_STEPS || (events !== null && events.length > MOST_EVENTS)) {
    throw new Refusal("It is too much to play at once. Split it into shorter orders, or check the house rules.");
  }
}
