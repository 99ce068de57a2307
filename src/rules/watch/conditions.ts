import { isDark } from "../../travel/clock.ts";
import { boatOn, type Ground } from "../../travel/ground.ts";
import { isDrawing, people, riderOf, walkers } from "../../travel/party.ts";
import { WAY } from "../../world/land.ts";
import type { Sight } from "../../world/sight.ts";
import { isStorm } from "../../world/weather.ts";
import type { WatchGame } from "./state.ts";

/** W10: whether a condition holds, given whether it would apply by itself. The GM can add or lift any. */
function holds({ state }: WatchGame, id: string, byItself: boolean): boolean {
  return state.conditions.includes(id) || (byItself && !state.lifted.includes(id));
}

/** W10: fog in the dark counts once. */
export function isVisibilityPoor(game: WatchGame): boolean {
  return holds(game, "poor-visibility", game.state.weather.sky === "fog" || isDark(game));
}

export function isCrossing(game: WatchGame, ground: Ground): boolean {
  return holds(
    game,
    "river-crossing",
    ground.river && !(ground.ways & (WAY.river | WAY.road)) && !boatOn(game, ground),
  );
}

/** W10: the ids of all the conditions that hold on some ground. */
export function conditionsOn(game: WatchGame, ground: Ground): string[] {
  const { temperature, sky, cover } = game.state.weather;
  const ashore = !boatOn(game, ground);
  const feels = (talent: "ignoreCold" | "ignoreHeat"): boolean =>
    people(game).some(({ sheet }) => !sheet.talents?.[talent]);
  const byItself = (id: string): boolean => {
    if (id === "cold" || id === "hot") return temperature === id && feels(id === "cold" ? "ignoreCold" : "ignoreHeat");
    if (id === "leading")
      return ashore && walkers(game).some((one) => one.animal && !riderOf(game, one) && !isDrawing(game, one));
    return id === cover ? ashore : id === sky && isStorm(sky);
  };
  return Object.keys(game.figures.conditions).filter((id) => {
    if (id === "poor-visibility") return isVisibilityPoor(game);
    return id === "river-crossing" ? isCrossing(game, ground) : holds(game, id, byItself(id));
  });
}

/** W24 */
export function sight(game: WatchGame): Omit<Sight, "climbed"> {
  const { wet, stormMiles, blindMiles } = game.figures.sight;
  const { sky } = game.state.weather;
  const caps = [Number.POSITIVE_INFINITY];
  if (isStorm(sky) || game.state.conditions.some((id) => isStorm(id as typeof sky))) caps.push(stormMiles);
  if (sky === "fog" || isDark(game) || isVisibilityPoor(game)) caps.push(blindMiles);
  return { factor: sky === "rain" || sky === "snow" ? wet : 1, cap: Math.min(...caps) };
}
