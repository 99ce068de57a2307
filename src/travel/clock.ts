import { EPSILON } from "../hex/plane.ts";
import { SEASONS, type Season } from "../world/weather.ts";
import type { TravelFigures } from "./figures.ts";
import type { Game } from "./game.ts";

export const DAY = 24;

const withinDay = (hours: number): number => hours - Math.floor(hours / DAY) * DAY;

/** C1: the game day that a moment falls in, from 1. Moments are hours since the trip began. */
export const dayAt = (at: number): number => Math.floor(at / DAY) + 1;

/** The hour on a clock face, from 0 up to 24. */
export const timeOfDay = (figures: TravelFigures, at: number): number => withinDay(at + figures.clock.dayStarts);

/** Hours into the game day at which a clock face shows `time`. */
export const hoursIntoDay = (figures: TravelFigures, time: number): number => withinDay(time - figures.clock.dayStarts);

export const startOfDay = (game: Game): number => Math.floor(game.state.clock / DAY) * DAY;
export const endOfDay = (game: Game): number => startOfDay(game) + DAY;

/** When the present watch or turn ends. */
export function endOfPeriod(game: Game): number {
  return startOfDay(game) + Math.min(DAY, game.ruleset.periodEnds(game.figures, withinDay(game.state.clock)));
}

/** C1 */
export function isDark({ figures, state }: Game): boolean {
  const { darkFrom, darkUntil } = figures.clock;
  return withinDay(timeOfDay(figures, state.clock) - darkFrom) < withinDay(darkUntil - darkFrom);
}

/** C10 */
export function seasonOf({ figures, state }: Game): Season {
  return SEASONS[Math.floor((state.firstDayOfYear + state.day - 1) / figures.weather.seasonDays) % 4] ?? "summer";
}

export const hasPassed = (game: Game, moment: number): boolean => game.state.clock >= moment - EPSILON;

/** Sums of hours drift by a hair; this puts them back on the whole hour. */
export function onTheHour(hours: number): number {
  return Math.abs(hours - Math.round(hours)) < EPSILON ? Math.round(hours) : hours;
}

/** `moment`, if it is still to come and sooner than `soonest`. */
export const sooner = (game: Game, soonest: number, moment: number): number =>
  moment < soonest && !hasPassed(game, moment) ? moment : soonest;

/** How far an activity that lasts `until` can run before something must be looked at again. */
export function nextMoment(game: Game, until: number): number {
  const { figures, state } = game;
  const { darkFrom, darkUntil, evening } = figures.clock;
  const dawn = startOfDay(game);
  let soonest = Math.min(until, endOfPeriod(game));
  soonest = sooner(game, soonest, dawn + hoursIntoDay(figures, darkFrom));
  soonest = sooner(game, soonest, dawn + hoursIntoDay(figures, darkUntil));
  soonest = sooner(game, soonest, dawn + hoursIntoDay(figures, evening));
  for (const moment of state.encountersDue) soonest = sooner(game, soonest, moment);
  for (const member of state.members)
    for (const affliction of member.afflictions) soonest = sooner(game, soonest, affliction.until);
  return soonest;
}

export const isDone = (game: Game, what: string): boolean => game.state.done.includes(what);

/** W1, D2: true the first time that it is asked in a watch or turn. */
export function once(game: Game, what: string): boolean {
  if (isDone(game, what)) return false;
  game.state.done.push(what);
  return true;
}

/** Begins a new watch or turn if the clock has reached one, and says whether it did. */
export function turnPeriod(game: Game): boolean {
  const { state } = game;
  const period = endOfPeriod(game);
  if (period === state.period) return false;
  state.period = period;
  state.done = [];
  state.dice.made = [];
  return true;
}
