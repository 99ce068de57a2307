import { EPSILON } from "../../hex/plane.ts";
import { announceRest, settleTo, shiftsOf } from "../../travel/camp.ts";
import { DAY, hasPassed, nextMoment } from "../../travel/clock.ts";
import type { Shift } from "../../travel/events.ts";
import { emit } from "../../travel/game.ts";
import type { Guarding } from "../../travel/orders.ts";
import { company, hands, people } from "../../travel/party.ts";
import { takeWater } from "../../travel/supplies.ts";
import { passTime } from "../../travel/time.ts";
import { watchForEncounter } from "./encounter.ts";
import { healNaturally, isHurt } from "./health.ts";
import { planRota, type Sleeper, shortestRest } from "./rota.ts";
import { hoursFor, lieDown, rise, sleepFor, wake } from "./sleep.ts";
import type { Camp, StepOf, WatchGame, WatchMember, WatchStep, WatchTurn } from "./state.ts";

/** `spare` is sleep that a caster is given beyond the need, to make up for interruptions. */
function sleeperOf(game: WatchGame, member: WatchMember, spare = 0): Sleeper {
  const { hours, idle } = member.body.today;
  const least = hoursFor(game, member, "unbroken");
  return {
    least,
    needs: member.sheet.arcane ? Math.max(least, hoursFor(game, member, "spells") + spare) : least,
    heals: isHurt(member) ? hoursFor(game, member, "healing") : 0,
    owes: Math.max(0, Math.ceil(hoursFor(game, member, "daily") - hours - idle - EPSILON)),
  };
}

/** W5: the shortest rest, in whole watches and at least two, that the rota fits into. */
export function restLength(game: WatchGame, { healAll, guard }: Guarding): number {
  if (Array.isArray(guard) && guard.length > 0) return guard.length;
  const { watch, sleep } = game.figures;
  const needs = hands(game)
    .map((member) => sleeperOf(game, member))
    .map(({ needs, heals }) => (healAll ? Math.max(needs, heals) : needs));
  const watches = Math.ceil(shortestRest(needs, guard !== "none") / watch.hours);
  return Math.min(DAY, Math.max(sleep.fewestWatches, watches) * watch.hours);
}

/** W5: who is on guard in each whole hour. One person alone posts no guard. */
export function guardsFor(game: WatchGame, hours: number, { guard }: Guarding, wakings = 0): string[] {
  const able = hands(game);
  if (Array.isArray(guard)) return guard.map((name) => (able.some((member) => member.name === name) ? name : ""));
  if (guard === "none" || able.length < 2) return [];
  const whole = Math.max(1, Math.floor(hours));
  const { spells, perInterruption } = game.figures.sleep;
  const spare = Math.max(0, Math.min(wakings * perInterruption, whole - spells));
  const padded = able.map((member) => sleeperOf(game, member, spare));
  const fits =
    shortestRest(
      padded.map(({ needs }) => needs),
      true,
    ) <= whole;
  return planRota(fits ? padded : able.map((member) => sleeperOf(game, member)), whole).map(
    (who) => able[who]?.name ?? "",
  );
}

/** A rest of more than a day is so many rests of a day, each with its rota. */
export function beginRest(turn: WatchTurn, step: StepOf<"rest">): WatchStep[] {
  const { state } = turn;
  const { hours: asked = restLength(turn, step), wakeAt = [] } = step;
  const hours = Math.min(DAY, asked);
  const wakings = [...new Set(wakeAt)].filter((hour) => hour > 0 && hour < hours).sort((a, b) => a - b);
  const until = state.clock + hours;
  const shifts = shiftsOf(guardsFor(turn, hours, step, wakings.length), state.clock, until);
  state.rules.camp = { from: state.clock, until, shifts, wakeAt: wakings.map((hour) => state.clock + hour) };
  for (const member of company(turn)) lieDown(turn, member);
  announceRest(turn, until, shifts);
  const more = { ...step, hours: asked - hours, wakeAt: wakeAt.map((hour) => hour - hours) };
  return asked > hours ? [{ step: "sleep", firm: true }, more] : [{ step: "sleep", firm: true }];
}

function shiftNow(game: WatchGame, camp: Camp): Shift | undefined {
  const shift = camp.shifts.find(({ from, until }) => hasPassed(game, from) && !hasPassed(game, until));
  return shift && hands(game).some(({ name }) => name === shift.who) ? shift : undefined;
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
  const guard = shiftNow(turn, camp)?.who;
  for (const member of people(turn)) if (member.name === guard) wake(turn, member, true);
  if (!camp.wakeAt.some((moment) => hasPassed(turn, moment))) return;
  camp.wakeAt = camp.wakeAt.filter((moment) => !hasPassed(turn, moment));
  rouse(turn);
}

export function sleep(turn: WatchTurn, step: StepOf<"sleep">): WatchStep[] {
  const { state } = turn;
  wakeSleepers(turn);
  const { camp } = state.rules;
  if (!camp) return [];
  const guard = shiftNow(turn, camp)?.who;
  settleTo(turn, "rest", guard === undefined ? [] : [guard]);
  watchForEncounter(turn, camp.until);
  takeWater(turn);
  const changes = [...camp.shifts.flatMap(({ from, until }) => [from, until]), ...camp.wakeAt];
  const hours = passTime(
    turn,
    nextMoment(turn, Math.min(camp.until, ...changes.filter((moment) => !hasPassed(turn, moment)))),
  );
  for (const member of company(turn)) if (member.name !== guard) sleepFor(member, hours);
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
