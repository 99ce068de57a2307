import FlatQueue from "flatqueue";
import { cellOf } from "../hex/grid.ts";
import { type Hex, neighbour, SIDES, type Side } from "../hex/hex.ts";
import { BEATEN, isShore, type Land, WAY, type Ways, waysToward } from "../world/land.ts";
import type { Game } from "./game.ts";
import { barOn, type Going, hasWheels } from "./ground.ts";
import type { Feature } from "./orders.ts";
import { vehiclesOn } from "./party.ts";

export const WAYS_OF_FEATURE: Record<Feature, Ways> = { road: BEATEN, river: WAY.river, shore: WAY.shore };

/** C5: a tie goes to the path. */
const ON_PATH = 1 - 1e-6;
/** A party told to follow something leaves it only to save this many times the time. */
const OFF_FEATURE = 8;
const WAY_KINDS = 32;

/** What runs through a side. A shore counts only for a party that has been told to follow it. */
export function waysThroughSide(land: Land, hex: Hex, side: Side, follow: Feature | undefined): Ways {
  return waysToward(land, hex, side) | (follow === "shore" && isShore(land, hex, side) ? WAY.shore : 0);
}

/** The time from any centre to one goal. It is worked outward from the goal only as far as it is asked about. */
export class RouteField {
  private readonly times: Float64Array;
  private readonly settled: Uint8Array;
  private readonly frontier = new FlatQueue<Hex>();
  /** The time to cross one hex, by terrain, ways and river. */
  private readonly crossings: Float64Array;
  private readonly land: Land;

  constructor(
    game: Game,
    going: Going,
    goal: Hex,
    readonly follow: Feature | undefined,
  ) {
    const { land } = game;
    const cells = land.world.terrain.length;
    this.land = land;
    this.times = new Float64Array(cells).fill(Number.POSITIVE_INFINITY);
    this.settled = new Uint8Array(cells);
    this.crossings = new Float64Array(land.terrains.length * WAY_KINDS * 2).map((_, at) => {
      const painted = Math.floor(at / (WAY_KINDS * 2));
      const terrain = land.terrains[painted];
      const ground = {
        terrain: land.world.palette[painted - 1] ?? "",
        ways: (at >> 1) % WAY_KINDS,
        river: at % 2 === 1,
      };
      if (!terrain || barOn(game, terrain, ground)) return Number.POSITIVE_INFINITY;
      const astray = follow !== undefined && !(ground.ways & WAYS_OF_FEATURE[follow]);
      return ((ground.ways ? ON_PATH : 1) * (astray ? OFF_FEATURE : 1)) / going.factor(ground);
    });
    this.times[cellOf(land.world.grid, goal)] = 0;
    this.frontier.push(goal, 0);
  }

  /** The time to go one hex's width over a hex; Infinity where the party cannot. */
  across(hex: Hex, ways: Ways): number {
    const { world, waysThrough } = this.land;
    const cell = cellOf(world.grid, hex);
    if (cell < 0) return Number.POSITIVE_INFINITY;
    const river = (waysThrough[cell] ?? 0) & WAY.river ? 1 : 0;
    return this.crossings[((world.terrain[cell] ?? 0) * WAY_KINDS + ways) * 2 + river] ?? Number.POSITIVE_INFINITY;
  }

  /** Infinity when there is no route. */
  from(hex: Hex): number {
    const cell = cellOf(this.land.world.grid, hex);
    if (cell < 0) return Number.POSITIVE_INFINITY;
    while (!this.settled[cell] && this.frontier.length > 0) this.settle(this.frontier.pop() as Hex);
    return this.times[cell] ?? Number.POSITIVE_INFINITY;
  }

  private settle(hex: Hex): void {
    const { grid } = this.land.world;
    const cell = cellOf(grid, hex);
    if (this.settled[cell]) return;
    this.settled[cell] = 1;
    for (const side of SIDES) {
      const next = neighbour(hex, side);
      const nextCell = cellOf(grid, next);
      if (nextCell < 0 || this.settled[nextCell]) continue;
      const ways = waysThroughSide(this.land, hex, side, this.follow);
      const time = (this.times[cell] ?? 0) + (this.across(hex, ways) + this.across(next, ways)) / 2;
      if (time >= (this.times[nextCell] ?? 0)) continue;
      this.times[nextCell] = time;
      this.frontier.push(next, time);
    }
  }
}

const MOST_FIELDS = 6;
const fields = new WeakMap<Land, Map<string, RouteField>>();

/** C5: one field serves wherever the party turns out to be, so getting lost costs no new search. */
export function routeField(game: Game, going: Going, goal: Hex, follow: Feature | undefined): RouteField {
  const known = fields.get(game.land) ?? new Map<string, RouteField>();
  fields.set(game.land, known);
  const key = `${goal} ${follow} ${hasWheels(game)} ${vehiclesOn(game, "water").length > 0} ${going.key}`;
  const field = known.get(key) ?? new RouteField(game, going, goal, follow);
  known.delete(key);
  known.set(key, field);
  if (known.size > MOST_FIELDS) known.delete(known.keys().next().value as string);
  return field;
}
