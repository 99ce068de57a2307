import { isRaining, isSnowing } from "../world/weather.ts";
import { endAfflictions } from "./afflictions.ts";
import { DAY, hasPassed, hourAt, hoursIntoDay, isDark, onTheHour, turnPeriod } from "./clock.ts";
import type { Turn } from "./game.ts";
import { lookAbout } from "./looking.ts";
import { tellScene } from "./view.ts";

/** Moves the clock on, never past `nextMoment`. Whatever the party does at that moment comes before `heedTheHour`. */
export function moveClock(turn: Turn, to: number): void {
  const { state } = turn;
  state.clock = onTheHour(to);
  if (state.weather.sky !== "clear") {
    if (isRaining(state.weather)) state.rainedAt = state.clock;
    if (isSnowing(state.weather)) state.snowedAt = state.clock;
  }
  endAfflictions(turn);
}

/** The party looks about in a new watch or light. Gives the hours since `from`. The runner ends the day. */
export function heedTheHour(turn: Turn, from: number): number {
  const { state, figures } = turn;
  const changed = (turnPeriod(turn) && state.movedSinceLook) || hourAt(turn, from).dark !== isDark(turn);
  // The first look of a new day waits for its weather.
  if (changed && !hasPassed(turn, state.day * DAY)) lookAbout(turn);
  if (
    !state.today.eveningTold &&
    hasPassed(turn, (state.day - 1) * DAY + hoursIntoDay(figures, figures.clock.evening))
  ) {
    state.today.eveningTold = true;
    tellScene(turn, "evening");
  }
  return state.clock - from;
}

/** Gives the hours that passed. */
export function passTime(turn: Turn, to: number): number {
  const from = turn.state.clock;
  moveClock(turn, to);
  return heedTheHour(turn, from);
}
