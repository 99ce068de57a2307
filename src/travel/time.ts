import { isRaining, isSnowing } from "../world/weather.ts";
import { endAfflictions } from "./afflictions.ts";
import { DAY, hasPassed, hoursIntoDay, isDark, onTheHour, turnPeriod } from "./clock.ts";
import type { Turn } from "./game.ts";
import { lookAbout } from "./looking.ts";
import { tellScene } from "./view.ts";

/**
 * Moves the clock on, never past `nextMoment`, and gives the hours that passed. `arrive` is what the party does at
 * that moment, before it looks about in the new watch or light. The runner ends the day.
 */
export function passTime(turn: Turn, to: number, arrive?: () => void): number {
  const { state, figures } = turn;
  const from = state.clock;
  const wasDark = isDark(turn);
  state.clock = onTheHour(to);
  if (isRaining(state.weather)) state.rainedAt = state.clock;
  if (isSnowing(state.weather)) state.snowedAt = state.clock;
  endAfflictions(turn);
  arrive?.();
  const changed = (turnPeriod(turn) && state.movedSinceLook) || wasDark !== isDark(turn);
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
