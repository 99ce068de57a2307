// What the party sees and finds where it stands, and what goes on its map.
import type { Part } from "../dice/roll.ts";
import { bearingTo, centreOf, distanceBetween } from "../hex/plane.ts";
import { type Horizon, horizonOf } from "../world/horizon.ts";
import { isInSight, type Sight, sightlineTo } from "../world/sight.ts";
import type { Site } from "../world/world.ts";
import { once } from "./clock.ts";
import { emit, type Game, type Turn } from "./game.ts";
import { chance } from "./rolling.ts";
import { isConcealed, sitesAt } from "./sites.ts";

export const sightOf = (game: Game): Sight => game.ruleset.sight(game);

/** C6: how far out, in whole hexes, whatever is seen now will be drawn. Nothing while the party is not lost. */
export function errorOf({ state }: Game): number | undefined {
  return state.lost === "no" ? undefined : state.position.hex - state.believed.hex;
}

function sitesSeen(game: Game, { sites, sight }: Horizon): Site[] {
  const { position, places } = game.state;
  const seen: Site[] = [];
  for (let at = 0; at < sites.length; at++) {
    const { site, line } = sites[at] as Horizon["sites"][number];
    if (isInSight(position, line) && !isConcealed(game, site)) seen.push(site);
  }
  for (let at = 0; at < places.length; at++) {
    const site = places[at] as Site;
    if (isInSight(position, sightlineTo(game.land, sight, position.hex, site))) seen.push(site);
  }
  return seen;
}

const horizonHere = (game: Game): Horizon => horizonOf(game.land, sightOf(game), game.state.position.hex);

/** C7, C11, C12 */
export const sitesInSight = (game: Game): Site[] => sitesSeen(game, horizonHere(game));

function noteSighting(turn: Turn, site: Site, error: number | undefined): void {
  const { land, state, chart } = turn;
  if (site.height > 0) state.landmarks.push(site.id);
  if (!chart.seeSite(site.id, site.hex, false, error, site) || !turn.events) return;
  const centre = centreOf(land.world.grid.orientation, site.hex);
  const miles = distanceBetween(state.position, centre) * land.world.hexMiles;
  emit(turn, { type: "sighted", site, bearing: (bearingTo(state.position, centre) - state.veer + 360) % 360, miles });
}

/** C6: puts the view on the party's map. */
export function lookAbout(turn: Turn): void {
  const { land, state, chart } = turn;
  const error = errorOf(turn);
  const horizon = horizonHere(turn);
  chart.look(land.world, horizon, error);
  state.movedSinceLook = false;
  if (state.landmarks.length > 0) state.landmarks = [];
  const seen = sitesSeen(turn, horizon);
  for (let at = 0; at < seen.length; at++) noteSighting(turn, seen[at] as Site, error);
}

function find(turn: Turn, site: Site): void {
  const again = !turn.chart.seeSite(site.id, site.hex, true, errorOf(turn), site);
  emit(turn, { type: "found", site, again });
}

/** C7: all but the hidden sites are found on entering their hex. */
export function findSitesHere(turn: Turn): void {
  for (const site of sitesAt(turn, turn.state.position.hex)) if (!isConcealed(turn, site)) find(turn, site);
}

/** C7: one roll for each hidden site here, in each watch or turn. `keener` multiplies the chance. */
export function searchHex(turn: Turn, keener?: Part): void {
  const sites = sitesAt(turn, turn.state.position.hex);
  if (sites.length === 0) return;
  const { die, atMost } = turn.figures.discovery;
  const odds = keener
    ? { ...keener, value: atMost * keener.value }
    : { name: "hidden site", value: atMost, figure: "discovery.atMost" };
  for (const site of sites) {
    if (isConcealed(turn, site) && once(turn, `discover:${site.id}`) && chance(turn, "discover", "C7", die, odds))
      find(turn, site);
  }
}
