import { EPSILON } from "../../hex/plane.ts";
import { announceRest, settleTo, shiftsOf } from "../../travel/camp.ts";
import { DAY, hasPassed, nextMoment, sooner } from "../../travel/clock.ts";
import { emit } from "../../travel/game.ts";
import type { Guarding } from "../../travel/orders.ts";
import { company, hands, isHand, people } from "../../travel/party.ts";
import { takeWater } from "../../travel/supplies.ts";
import { passTime } from "../../travel/time.ts";
import { watchForEncounter } from "./encounter.ts";
import { healNaturally, isHurt } from "./health.ts";
import { planRota, type Sleeper, shortestRest } from "./rota.ts";
import { hoursFor, lieDown, rise, sleepFor, wake } from "./sleep.ts";
import type { Camp, StepOf, WatchGame, WatchMember, WatchStep, WatchTurn } from "./state.ts";

/** W5: the unbroken sleep that a rota must give. `spare` is what a caster is given to make up for interruptions. */
function neededBy(game: WatchGame, member: WatchMember, spare = 0): number {
  return Math.max(
    hoursFor(member, game.figures.sleep.unbroken),
    member.arcane ? hoursFor(member, game.figures.sleep.spells) + spare : 0,
  );
}

function sleeperOf(game: WatchGame, member: WatchMember, spare: number): Sleeper {
  const { hours, idle } = member.body.today;
  return {
    least: hoursFor(member, game.figures.sleep.unbroken),
    needs: neededBy(game, member, spare),
    heals: isHurt(member) ? hoursFor(member, game.figures.sleep.healing) : 0,
    owes: Math.max(0, Math.ceil(hoursFor(member, game.figures.sleep.daily) - hours - idle - EPSILON)),
  };
}

/** W5: the shortest rest, in whole watches and at least two, that the rota fits into. */
export function restLength(game: WatchGame, { healAll, guard }: Guarding): number {
  if (Array.isArray(guard) && guard.length > 0) return guard.length;
  const { watch, sleep } = game.figures;
  const needs: number[] = [];
  for (const member of hands(game))
    needs.push(Math.max(neededBy(game, member), healAll && isHurt(member) ? hoursFor(member, sleep.healing) : 0));
  const watches = Math.ceil(shortestRest(needs, guard !== "none") / watch.hours);
  return Math.min(DAY, Math.max(sleep.fewestWatches, watches) * watch.hours);
}

export function restFor(hours: number, healAll: Guarding["healAll"], guard: Guarding["guard"]): WatchStep {
  return healAll || guard
    ? { step: "rest", hours, ...(healAll && { healAll }), ...(guard && { guard }) }
    : { step: "rest", hours };
}

/** W5: who is on guard in each whole hour. One person alone posts no guard. */
export function guardsFor(game: WatchGame, hours: number, { guard }: Guarding, wakings = 0): string[] {
  const able = hands(game);
  if (Array.isArray(guard)) return guard.map((name) => (able.some((member) => member.name === name) ? name : ""));
  if (guard === "none" || able.length < 2) return [];
  const whole = Math.max(1, Math.floor(hours));
  const { spells, perInterruption } = game.figures.sleep;
  const spare = Math.max(0, Math.min(wakings * perInterruption, whole - spells));
  const fits =
    spare > 0 &&
    shortestRest(
      able.map((member) => neededBy(game, member, spare)),
      true,
    ) <= whole;
  const sleepers = able.map((member) => sleeperOf(game, member, fits ? spare : 0));
  return planRota(sleepers, whole).map((who) => able[who]?.name ?? "");
}

/** A rest of more than a day is so many rests of a day, each with its rota. */
export function beginRest(turn: WatchTurn, step: StepOf<"rest">): WatchStep[] {
  const { state } = turn;
  const { hours: asked = restLength(turn, step), wakeAt = [] } = step;
  const hours = Math.min(DAY, asked);
  const wakings = wakeAt.filter((hour, at) => hour > 0 && hour < hours && wakeAt.indexOf(hour) === at);
  const until = state.clock + hours;
  const shifts = shiftsOf(guardsFor(turn, hours, step, wakings.length), state.clock, until);
  state.rules.camp = { from: state.clock, until, shifts, wakeAt: wakings.map((hour) => state.clock + hour) };
  for (const member of company(turn)) lieDown(turn, member, step.continued ?? false);
  announceRest(turn, until, shifts);
  if (asked === hours) return [{ step: "sleep", firm: true }];
  return [
    { step: "sleep", firm: true },
    { ...step, continued: true, hours: asked - hours, wakeAt: wakeAt.map((hour) => hour - hours) },
  ];
}

function guardNow(game: WatchGame, camp: Camp): WatchMember | undefined {
  const shift = camp.shifts.find(({ from, until }) => hasPassed(game, from) && !hasPassed(game, until));
  return shift && game.state.members.find((member) => member.name === shift.who && isHand(member));
}

export function endRest(turn: WatchTurn): void {
  if (!turn.state.rules.camp) return;
  turn.state.rules.camp = null;
  for (const member of company(turn)) rise(turn, member);
}

/** W4, W26: everyone is briefly awake. */
export function rouse(turn: WatchTurn): void {
  if (turn.state.rules.camp) emit(turn, { type: "roused" });
  for (const member of people(turn)) {
    if (turn.state.rules.camp) wake(turn, member, false);
    member.body.night.endedAt = null;
  }
}

/** Wakes whoever's sleep ends at this moment. */
export function wakeSleepers(turn: WatchTurn): void {
  const { camp } = turn.state.rules;
  if (!camp || hasPassed(turn, camp.until)) {
    endRest(turn);
    return;
  }
  const guard = guardNow(turn, camp);
  if (guard) wake(turn, guard, true);
  if (!camp.wakeAt.some((moment) => hasPassed(turn, moment))) return;
  camp.wakeAt = camp.wakeAt.filter((moment) => !hasPassed(turn, moment));
  rouse(turn);
}

export function sleep(turn: WatchTurn, step: StepOf<"sleep">): WatchStep[] {
  const { state } = turn;
  wakeSleepers(turn);
  const { camp } = state.rules;
  if (!camp) return [];
  const guard = guardNow(turn, camp);
  settleTo(turn, "rest", guard ? [guard.name] : []);
  watchForEncounter(turn, camp.until);
  takeWater(turn);
  let change = camp.until;
  for (const { from, until } of camp.shifts) change = sooner(turn, sooner(turn, change, from), until);
  for (const moment of camp.wakeAt) change = sooner(turn, change, moment);
  const hours = passTime(turn, nextMoment(turn, change));
  for (const member of state.members) if (member !== guard && member.presence !== "left") sleepFor(member, hours);
  // C2: at the day's end, food and water come before what sleep gives.
  if (!hasPassed(turn, state.day * DAY)) wakeSleepers(turn);
  return hasPassed(turn, camp.until) ? [] : [step];
}

/** W3: a whole day of bed rest doubles what its night's sleep healed. */
export function riseFromBed(turn: WatchTurn): void {
  for (const member of company(turn)) {
    if (member.body.night.healed) healNaturally(turn, member, "bed-rest", turn.figures.healing.bedRest - 1);
  }
}
