// D21: the order in which a day is told, which is not quite the order in which the rules play it.
import { EPSILON } from "../hex/plane.ts";
import type { GameEvent } from "../travel/events.ts";

const isWeatherRoll = (event: GameEvent | undefined): boolean =>
  event?.type === "roll" && event.roll.kind.startsWith("weather");

/** A day opens with its heading and its morning scene, ahead of the weather roll and the first look round. */
export function morningsFirst(events: readonly GameEvent[]): GameEvent[] {
  const ordered: GameEvent[] = [];
  let opening = -1;
  for (const event of events) {
    if (event.type === "dawn") {
      opening = ordered.length;
      while (isWeatherRoll(ordered[opening - 1])) opening -= 1;
      ordered.splice(opening, 0, event);
    } else if (event.type === "scene" && event.when === "morning" && ordered[opening]?.at === event.at) {
      ordered.splice(opening + 1, 0, event);
    } else ordered.push(event);
  }
  return ordered;
}

const OPENERS: readonly GameEvent["type"][] = ["order", "dawn", "scene", "abridged"];

/** Splits events into moments: those that happen together, and may share a line. */
export function momentsOf(events: readonly GameEvent[]): GameEvent[][] {
  const moments: GameEvent[][] = [];
  for (const event of events) {
    const moment = moments.at(-1);
    if (moment?.[0] && Math.abs(moment[0].at - event.at) < EPSILON && !OPENERS.includes(event.type)) moment.push(event);
    else moments.push([event]);
  }
  return moments;
}

/** D2: what came of an action waits for the turn's end. Game that is found does not, as its encounter follows. */
export function isOutcomeOfAction(event: GameEvent): boolean {
  return event.type === "foraged" || (event.type === "acted" && !(event.task === "hunt" && event.success));
}
