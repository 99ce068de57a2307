import type { Hex, Side } from "../hex/hex.ts";
import { BEATEN, isShore, type Land, WAY, type Ways, waysToward } from "../world/land.ts";
import { type Costs, TimeField, WAY_KINDS } from "../world/time-field.ts";
import type { Course, Leg } from "./expedition.ts";
import type { Game } from "./game.ts";
import { barOn, type Going, hasWheels } from "./ground.ts";
import type { Feature } from "./orders.ts";

export const WAYS_OF_FEATURE: Record<Feature, Ways> = { road: BEATEN, river: WAY.river, shore: WAY.shore };

/** C5: a tie goes to the path. */
const ON_PATH = 1 - 1e-6;
/** A party told to follow something leaves it only to save this many times the time. */
const OFF_FEATURE = 8;
/** The surest route gives this many hours of safe going to be spared one in which it is as likely lost as not. */
const CARE = 100;

/** What runs through a side. A shore counts only for a party that means to keep to shores. */
export function waysThroughSide(land: Land, hex: Hex, side: Side, shores: boolean): Ways {
  return waysToward(land, hex, side) | (shores && isShore(land, hex, side) ? WAY.shore : 0);
}

type Preference = Pick<Course, "follow" | "surest">;

/** What it costs this party to cross each kind of ground. `barred` is the cost of ground that it cannot enter. */
export function costsOf(
  game: Game,
  going: Going,
  { follow, surest }: Preference,
  barred = Number.POSITIVE_INFINITY,
): Costs {
  const { terrains, world } = game.land;
  return new Float64Array(terrains.length * WAY_KINDS * 2).map((_, at) => {
    const painted = Math.floor(at / (WAY_KINDS * 2));
    const terrain = terrains[painted];
    const ground = { terrain: world.palette[painted - 1] ?? "", ways: (at >> 1) % WAY_KINDS, river: at % 2 === 1 };
    if (!terrain || barOn(game, terrain, ground)) return barred;
    const astray = follow !== undefined && !(ground.ways & WAYS_OF_FEATURE[follow]);
    const risky = surest && !game.state.outfit.neverLost.some((id) => id === ground.terrain || id === terrain.family);
    const care = risky ? 1 + (CARE * going.hazard(ground)) / Math.LN2 : 1;
    return ((ground.ways ? ON_PATH : 1) * (astray ? OFF_FEATURE : 1) * care) / going.speed(ground);
  });
}

/** The time from anywhere to one goal, for one party, with the legs that have been chosen from it so far. */
export class RouteField extends TimeField {
  readonly legs = new Map<Hex, Leg>();
}

const MOST_FIELDS = 8;

interface Known {
  goal: Hex;
  follow: Preference["follow"];
  /** For the surest route, the terrains in which the party is never lost. */
  surest: string | undefined;
  wheels: boolean;
  going: Going["key"];
  field: RouteField;
}

const remembered = new WeakMap<Land, Known[]>();

/** C5: one field serves wherever the party turns out to be, so getting lost costs no new search. */
export function routeField(game: Game, goal: Hex, preference: Preference): RouteField {
  const { land, state } = game;
  const { follow } = preference;
  const surest = preference.surest ? state.outfit.neverLost.join() : undefined;
  const going = game.ruleset.going(game, surest !== undefined);
  const wheels = hasWheels(game);
  const fields = remembered.get(land) ?? [];
  const known = fields.find(
    (other) =>
      other.goal === goal &&
      other.follow === follow &&
      other.surest === surest &&
      other.wheels === wheels &&
      other.going.every((part, at) => part === going.key[at]),
  );
  if (known) return known.field;
  const field = new RouteField(
    land,
    costsOf(game, going, preference),
    goal,
    follow === "shore" || surest !== undefined,
  );
  remembered.set(land, [{ goal, follow, surest, wheels, going: going.key, field }, ...fields].slice(0, MOST_FIELDS));
  return field;
}
