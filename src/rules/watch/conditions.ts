import { isDark } from "../../travel/clock.ts";
import { boatOn, type Ground } from "../../travel/ground.ts";
import { isDrawing, people, riderOf } from "../../travel/party.ts";
import { WAY } from "../../world/land.ts";
import type { Sight } from "../../world/sight.ts";
import { isStorm } from "../../world/weather.ts";
import type { WatchGame, WatchMember } from "./state.ts";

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

const isLed = (game: WatchGame, member: WatchMember): boolean =>
  member.animal && member.presence === "present" && !riderOf(game, member) && !isDrawing(game, member);

/** W10: the ids of all the conditions that hold on some ground. */
export function conditionsOn(game: WatchGame, ground: Ground): string[] {
  const { weather, members, conditions, lifted } = game.state;
  const { temperature, sky, cover } = weather;
  const ashore = !boatOn(game, ground);
  const ids: string[] = [];
  if (
    temperature !== "mild" &&
    people(game).some(({ talents }) => !(temperature === "cold" ? talents.ignoreCold : talents.ignoreHeat))
  )
    ids.push(temperature);
  if (ashore && members.some((member) => isLed(game, member))) ids.push("leading");
  if (isVisibilityPoor(game)) ids.push("poor-visibility");
  if (isCrossing(game, ground)) ids.push("river-crossing");
  if (ashore && cover) ids.push(cover);
  if (isStorm(sky)) ids.push(sky);
  return conditions.length + lifted.length === 0
    ? ids
    : [...new Set([...ids.filter((id) => !lifted.includes(id)), ...conditions])];
}

/** W24 */
export function sight(game: WatchGame): Sight {
  const { wet, stormMiles, blindMiles } = game.figures.sight;
  const {
    weather: { sky },
    conditions,
    climbed,
  } = game.state;
  const stormy = isStorm(sky) || conditions.some((id) => isStorm(id as typeof sky));
  const blind = sky === "fog" || isDark(game) || conditions.includes("poor-visibility");
  const cap = Math.min(stormy ? stormMiles : Number.POSITIVE_INFINITY, blind ? blindMiles : Number.POSITIVE_INFINITY);
  return { factor: sky === "rain" || sky === "snow" ? wet : 1, cap, climbed };
}
