// A forecast plays the real rules, over and over, on copies of the game.
import { stir, stirText } from "../dice/seeded.ts";
import { turnPeriod } from "../travel/clock.ts";
import { weatherToday } from "../travel/day.ts";
import type { Happening } from "../travel/events.ts";
import type { Expedition } from "../travel/expedition.ts";
import type { Game, Turn } from "../travel/game.ts";
import { lookAbout } from "../travel/looking.ts";
import { type Order, Refusal } from "../travel/orders.ts";
import { playOrder } from "../travel/runner.ts";
import { FAIR } from "../world/weather.ts";
import { Sketch } from "./sketch.ts";
import { count, countRefusal, dayOf, emptyTally, MISHAPS, type Mishap, type Tally } from "./tally.ts";

/** What is to be forecast, from the game as it stands. */
export interface Venture {
  orders: Order[];
  /** The trip has not begun, so even its first day's weather is open. */
  fromOutset: boolean;
}

/** A run's dice are unrelated to the game's own, or they would foretell them. */
export const seedOfRun = (seed: number, run: number): number => stir(stirText(seed, "forecast"), run);

/** Gives a maker of fresh copies of a game, each to be played with its own dice and thrown away. */
export function copier(game: Game, fromOutset: boolean): (seed: number, heed: Turn["heed"]) => Turn {
  const { ruleset, rulebook, figures, land, tables, encounters } = game;
  const dice = { lists: [], made: [] };
  const stored = JSON.stringify({ ...game.state, dice, question: null, playing: null, encountersDue: [] });
  return (seed, heed) => {
    const state: Expedition = JSON.parse(stored);
    state.seed = seed;
    const chart = new Sketch(game.chart, land.world);
    const turn: Turn = { ruleset, rulebook, figures, land, tables, encounters, state, chart, events: null, heed };
    if (fromOutset) {
      turnPeriod(turn);
      state.weather = FAIR;
      state.weather = weatherToday(turn);
      lookAbout(turn);
    }
    return turn;
  };
}

/** Plays the orders to their end, and gives the one that was refused, if any. */
export function playOut(turn: Turn, orders: readonly Order[]): { order: number; reason: string } | undefined {
  for (const [at, order] of orders.entries()) {
    // A trip may be written for dice that lose the party, and in this run it may not be lost.
    if (order.do === "reorient" && turn.state.lost !== "aware") continue;
    try {
      playOrder(turn, order);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { order: at, reason: error.message };
    }
  }
  return undefined;
}

function mishapIn(happening: Happening): Mishap | undefined {
  if (happening.type === "shortage")
    return happening.out ? (happening.of === "food" ? "outOfFood" : "outOfWater") : undefined;
  return happening.type === "lost" ? "lost" : happening.type === "collapsed" ? "collapse" : undefined;
}

/** Plays runs `from` up to `until`. Each run's dice depend on its number alone, so it matters not who plays which. */
export function playRuns(game: Game, { orders, fromOutset }: Venture, from: number, until: number): Tally {
  const tally = emptyTally();
  const copy = copier(game, fromOutset);
  const met = new Set<Mishap>();
  let gaveUp = false;
  let days = 0;

  function heed(happening: Happening, { state }: Turn): void {
    const mishap = mishapIn(happening);
    if (mishap) met.add(mishap);
    else if (happening.type === "gave-up") gaveUp = true;
    else if (happening.type === "dawn") {
      const day = dayOf(tally, days++);
      const { food, water } = state.supplies;
      if (food !== null) count(day.food, Math.round(food * 4));
      if (water !== null) count(day.water, Math.round(water * 4));
      count(day.hexes, state.position.hex);
    }
  }

  for (let run = from; run < until; run++) {
    met.clear();
    if (game.state.lost !== "no") met.add("lost");
    gaveUp = false;
    days = 0;
    const turn = copy(seedOfRun(game.state.seed, run), heed);
    const refused = playOut(turn, orders);
    tally.runs += 1;
    tally.encounters += turn.state.encountersMet - game.state.encountersMet;
    for (const mishap of MISHAPS) if (met.has(mishap)) tally.mishaps[mishap] += 1;
    if (refused) countRefusal(tally, refused.order, refused.reason);
    else if (!gaveUp) count(tally.minutes, Math.round((turn.state.clock - game.state.clock) * 60));
  }
  return tally;
}
