import { productOf } from "../../dice/roll.ts";
import { type Going, hazardOf, routeSpeed, slowestOf, wheelParts } from "../../travel/ground.ts";
import { steadyUnderLoad } from "../../travel/load.ts";
import { vehiclesOn } from "../../travel/party.ts";
import { bonusOf } from "../../travel/rolling.ts";
import { WAY } from "../../world/land.ts";
import { isCrossing } from "./conditions.ts";
import { navigatorOf } from "./navigation.ts";
import { base, terrainPart, walkingSpeed } from "./speed.ts";
import type { WatchGame } from "./state.ts";

/** W6, W14: routes need only what differs from one piece of ground to another. */
function goingFor(game: WatchGame, surest: boolean): Going {
  const { state, figures } = game;
  const boat = slowestOf(vehiclesOn(game, "water"));
  const afloat = boat ? base(game, boat.speed).value / (walkingSpeed(game).mph || 1) : 0;
  const bonus = surest ? bonusOf(game, navigatorOf(game), "survival", "navigation") : 0;
  return {
    key: [
      afloat,
      bonus,
      Number(state.conditions.includes("river-crossing")),
      Number(state.lifted.includes("river-crossing")),
    ],
    speed(ground) {
      const crossing = isCrossing(game, ground) ? (figures.conditions["river-crossing"] ?? 1) : 1;
      const ashore = productOf([terrainPart(game, ground), ...wheelParts(game, ground)]);
      return crossing * routeSpeed(game, ground, afloat, ashore);
    },
    hazard({ terrain, ways }) {
      const { poorTrailDc, trackless } = figures.navigation;
      if (ways & ~WAY["poor-trail"]) return 0;
      return hazardOf(ways ? poorTrailDc : (figures.terrains[terrain]?.navigationDc ?? 0) + trackless, bonus);
    },
  };
}

const quickest = steadyUnderLoad((game: WatchGame) => goingFor(game, false));
const safest = steadyUnderLoad((game: WatchGame) => goingFor(game, true));

export const goingOf = (game: WatchGame, surest: boolean): Going => (surest ? safest(game) : quickest(game));
