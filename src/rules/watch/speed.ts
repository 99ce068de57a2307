import { type Part, productOf } from "../../dice/roll.ts";
import { afflictedPace } from "../../travel/afflictions.ts";
import type { Speed } from "../../travel/events.ts";
import { boatOn, type Ground, wheelParts } from "../../travel/ground.ts";
import type { Burden } from "../../travel/load.ts";
import type { Mode } from "../../travel/orders.ts";
import { steady } from "../../travel/steady.ts";
import { BEATEN } from "../../world/land.ts";
import { conditionsOn } from "./conditions.ts";
import type { WatchTerrain } from "./figures.ts";
import { isExhausted, isStaggered } from "./health.ts";
import { burdensOf, isLaden, ladenSpeed } from "./load.ts";
import type { WatchGame, WatchRules } from "./state.ts";

export function base({ figures }: WatchGame, feet: number): Part {
  return { name: `${feet} ft`, value: feet / figures.speed.feetPerMph, figure: "speed.feetPerMph" };
}

/** W11, W12, D19: factors on a member's own speed. */
function hindrances(game: WatchGame, burden: Burden<WatchRules>): Part[] {
  const { figures } = game;
  const { member } = burden;
  const parts = afflictedPace(game, member);
  if (member.speed > 0 && isLaden(figures, burden)) {
    parts.push({ name: "load", value: ladenSpeed(figures, member.speed) / member.speed, figure: "load.speed" });
  }
  if (isExhausted(game, member))
    parts.push({ name: "exhausted", value: figures.fatigue.exhaustedSpeed, figure: "fatigue.exhaustedSpeed" });
  if (isStaggered(member))
    parts.push({ name: "staggered", value: figures.fatigue.staggeredSpeed, figure: "fatigue.staggeredSpeed" });
  return parts;
}

/** C13: the party goes at the speed of its slowest walker or vehicle. */
export const walkingSpeed = steady((game: WatchGame): Speed => {
  let slowest = { name: "", feet: 0, parts: [] as Part[] };
  let [least, most] = [Number.POSITIVE_INFINITY, 0];
  const weigh = (name: string, feet: number, parts: Part[]): void => {
    const speed = feet * productOf(parts);
    most = Math.max(most, speed);
    if (speed >= least) return;
    least = speed;
    slowest = { name, feet, parts };
  };
  for (const burden of burdensOf(game)) weigh(burden.member.name, burden.member.speed, hindrances(game, burden));
  for (const { moves, name, speed } of game.state.vehicles) if (moves === "wheels") weigh(name, speed, []);
  const parts = [base(game, slowest.feet), ...slowest.parts];
  return least < most ? { mph: productOf(parts), parts, slowest: slowest.name } : { mph: productOf(parts), parts };
});

/** C8 */
export function terrainPart({ figures }: WatchGame, { terrain, ways }: Ground): Part {
  const { road, trackless } = figures.terrains[terrain] as WatchTerrain;
  return ways & BEATEN
    ? { name: `${terrain} by path`, value: road, figure: `terrains.${terrain}.road` }
    : { name: `trackless ${terrain}`, value: trackless, figure: `terrains.${terrain}.trackless` };
}

/** W6: speed, times the terrain's factor, the mode's and every condition's. A boat goes at its own speed (C15). */
export function speedOn(game: WatchGame, ground: Ground, mode: readonly Mode[]): Speed {
  const { figures } = game;
  const boat = boatOn(game, ground);
  const own = boat ? { mph: 0, parts: [base(game, boat.speed)], slowest: boat.name } : walkingSpeed(game);
  const parts = own.parts.slice();
  if (!boat) parts.push(terrainPart(game, ground), ...wheelParts(game, ground));
  for (const name of mode)
    if (name !== "normal") parts.push({ name, value: figures[name].speed, figure: `${name}.speed` });
  for (const id of conditionsOn(game, ground))
    parts.push({ name: id, value: figures.conditions[id] ?? 1, figure: `conditions.${id}` });
  const mph = productOf(parts);
  return own.slowest === undefined ? { mph, parts } : { mph, parts, slowest: own.slowest };
}
