import { oddsToReach, type Part } from "../dice/roll.ts";
import type { Hex } from "../hex/hex.ts";
import { BEATEN, WAY, type Ways } from "../world/land.ts";
import { spotAt } from "../world/spot.ts";
import type { Terrain } from "../world/terrain.ts";
import type { Halt } from "./events.ts";
import type { Vehicle } from "./expedition.ts";
import type { Game } from "./game.ts";
import { vehiclesOn } from "./party.ts";

/** What is underfoot. */
export interface Ground {
  terrain: string;
  /** What the party is following. */
  ways: Ways;
  /** A river runs through the hex, whether or not the party follows it. */
  river: boolean;
}

export function groundAt({ land }: Game, hex: Hex, ways: Ways): Ground {
  const spot = spotAt(land, hex);
  return { terrain: spot.id, ways, river: (spot.ways & WAY.river) !== 0 };
}

export const hasWheels = ({ state: { vehicles } }: Game): boolean =>
  vehicles.length > 0 && vehicles.some((vehicle) => vehicle.moves === "wheels");

export function slowestOf(vehicles: Vehicle[]): Vehicle | undefined {
  return vehicles.reduce<Vehicle | undefined>(
    (slowest, next) => (slowest && slowest.speed <= next.speed ? slowest : next),
    undefined,
  );
}

/** C15: the boat that sets the pace, on ground where the party takes to the water. */
export function boatOn(game: Game, { terrain, ways }: Ground): Vehicle | undefined {
  if (game.state.vehicles.length === 0 || ways & WAY.road) return undefined;
  const afloat = game.figures.terrains[terrain]?.water !== "no" || (ways & WAY.river && !(ways & BEATEN));
  return afloat ? slowestOf(vehiclesOn(game, "water")) : undefined;
}

/** C15: off the road, wheels halve speed. A trail is no road: it allows single file only (W13). */
export function wheelParts(game: Game, ground: Ground): Part[] {
  if (!hasWheels(game) || ground.ways & WAY.road) return [];
  return [{ name: "wheels off the road", value: game.figures.wheels.offRoad, figure: "wheels.offRoad" }];
}

/** C9, C15: what keeps this party off some ground, if anything does. */
export function barOn(game: Game, terrain: Terrain, ground: Ground): "water" | "wheels" | undefined {
  if (ground.ways & WAY.road || boatOn(game, ground)) return undefined;
  if (terrain.water !== "no") return "water";
  return !terrain.wheels && hasWheels(game) ? "wheels" : undefined;
}

/** C5: the map's edge, and ground that the party cannot enter, halt it. */
export function barrierAt(game: Game, hex: Hex, ways: Ways): Halt | undefined {
  const { terrain } = spotAt(game.land, hex);
  if (!terrain) return { why: "edge" };
  if (terrain.water === "no" && terrain.wheels) return undefined;
  const ground = groundAt(game, hex, ways);
  const bar = barOn(game, terrain, ground);
  return bar && { why: "ground", hex, terrain: ground.terrain, wheels: bar === "wheels" };
}

/** How a party goes over different ground, as a ruleset has it. Only the ratios matter. */
export interface Going {
  /** Differs whenever the ratios do, since routes are remembered by it. */
  key: number[];
  speed(ground: Ground): number;
  /** How likely an hour on it is to lose the party, as a rate: 0 where there is no roll. */
  hazard(ground: Ground): number;
}

/** C15: a route shuns no river for the slowness of the boat, or the party would carry it across country instead. */
export function routeSpeed(game: Game, ground: Ground, afloat: number, ashore: number): number {
  if (!boatOn(game, ground)) return ashore;
  return game.figures.terrains[ground.terrain]?.water === "no" ? Math.max(afloat, ashore) : afloat;
}

/** Rates add up along a route where chances would multiply. A roll that cannot succeed counts as 1 in 100. */
export const hazardOf = (dc: number, bonus: number): number => -Math.log(Math.max(0.01, oddsToReach(dc - bonus)));
