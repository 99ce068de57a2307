import { activeUntil, restBegins, takeUpTasks } from "../../travel/camp.ts";
import { hasPassed, nextMoment } from "../../travel/clock.ts";
import { isStopped } from "../../travel/game.ts";
import { graze, takeWater } from "../../travel/stock.ts";
import { passTime } from "../../travel/time.ts";
import { act, lookForSites, mapTheGround, turnSoFar } from "./actions.ts";
import { watchForEncounter } from "./encounter.ts";
import type { DayStep, DayTurn, StepOf } from "./state.ts";

/** D2: time spent in one place, in which members act and animals graze (D18). */
export function beActive(turn: DayTurn, step: StepOf<"active">): DayStep[] {
  const { tasks, until, busy } = step;
  if (hasPassed(turn, until)) return [];
  takeUpTasks(turn, step);
  watchForEncounter(turn, until, false);
  takeWater(turn);
  act(turn, tasks);
  mapTheGround(turn, turnSoFar(turn));
  lookForSites(turn, false);
  if (isStopped(turn)) return [step];
  const hours = passTime(turn, nextMoment(turn, until));
  if (!busy) graze(turn, hours);
  return hasPassed(turn, until) ? [] : [step];
}

/** The rest of the day is active, and then comes the rest, which ends with the day or later if it must. */
export function makeCamp(turn: DayTurn, { tasks, guard }: Omit<StepOf<"camp">, "step">): DayStep[] {
  const { hours } = turn.figures.rest;
  return [activeUntil(restBegins(turn, hours), tasks), { step: "rest", hours, ...(guard && { guard }) }];
}
