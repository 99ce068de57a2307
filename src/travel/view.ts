import type { Hex } from "../hex/hex.ts";
import { bearingTo, centreOf, distanceBetween, nearestCompassPoint } from "../hex/plane.ts";
import { horizonOf } from "../world/horizon.ts";
import { terrainOf, topOf, waysThrough } from "../world/land.ts";
import { eyeHeight, isShutIn, sightMiles } from "../world/sight.ts";
import { regionAt } from "../world/world.ts";
import { isDark, seasonOf } from "./clock.ts";
import type { Sighted, View } from "./events.ts";
import { emit, type Game, type Turn } from "./game.ts";
import { sightOf, sitesInSight } from "./looking.ts";

/** From a peak, dozens of things are in sight; no scene has use for more than these. */
const MOST_SIGHTED = 16;
/** Nearer than this, in miles, a thing is here and has no direction. */
const CLOSE_BY = 0.25;

/** D21: what is really in sight, by the bearings that the party takes for true. */
export function viewOf(game: Game): View {
  const { land, state } = game;
  const { world } = land;
  const here = state.position.hex;
  const sight = sightOf(game);
  const toward = (hex: Hex): { bearing: number; miles: number } => {
    const centre = centreOf(world.grid.orientation, hex);
    const miles = distanceBetween(state.position, centre) * world.hexMiles;
    return { bearing: (bearingTo(state.position, centre) - state.veer + 360) % 360, miles };
  };
  // The horizon is worked out from the hex's centre, and the party may stand farther off than that.
  const eye = eyeHeight(land, sight, here);
  const seen = new Set(
    horizonOf(land, sight, here).hexes.filter(
      (hex) => hex === here || toward(hex).miles <= sightMiles(land.figures, sight, eye + topOf(land, hex)),
    ),
  );

  const sites = sitesInSight(game).map(({ id, name, kind, height, hex, unnamed }): Sighted => {
    const { bearing, miles } = toward(hex);
    return { id, name, kind, height, unnamed: unnamed ?? false, miles, ...(miles > CLOSE_BY && { bearing }) };
  });
  const features = world.regions.flatMap((region) =>
    region.features.flatMap(({ name, hex }): Sighted[] => {
      const feature = { id: `feature:${name}`, name, kind: "feature" as const, unnamed: false, height: 0, miles: 0 };
      if (hex === undefined) return regionAt(world, here) === region ? [feature] : [];
      if (hex === here) return [feature];
      return seen.has(hex) ? [{ ...feature, height: topOf(land, hex), ...toward(hex) }] : [];
    }),
  );
  const prominence = ({ height, miles }: Sighted): number => Math.sqrt(height + 10) / (miles + 1);
  const sighted = [...features, ...sites].sort((a, b) => prominence(b) - prominence(a)).slice(0, MOST_SIGHTED);

  const terrain = terrainOf(land, here)?.looksLike ?? "plains";
  const nearest = new Map<string, View["horizon"][number]>();
  for (const hex of seen) {
    const ground = { terrain: terrainOf(land, hex)?.looksLike ?? terrain, ...toward(hex) };
    const key = `${ground.terrain} ${nearestCompassPoint(ground.bearing)}`;
    if (ground.terrain !== terrain && ground.miles < (nearest.get(key)?.miles ?? Number.POSITIVE_INFINITY))
      nearest.set(key, ground);
  }
  return {
    terrain,
    season: seasonOf(game),
    weather: { ...state.weather },
    dark: isDark(game),
    shutIn: isShutIn(land, sight, here),
    ways: waysThrough(land, here),
    sighted,
    horizon: [...nearest.values()].sort((a, b) => a.miles - b.miles).slice(0, MOST_SIGHTED),
  };
}

export function tellScene(turn: Turn, when: "morning" | "evening"): void {
  if (turn.events && !turn.chart.isSketch) emit(turn, { type: "scene", when, view: viewOf(turn) });
}
