import { angleBetween, distanceBetween } from "../hex/plane.ts";
import type { Ways } from "../world/land.ts";
import { DAY } from "./clock.ts";
import type { Game } from "./game.ts";

/**
 * Keeps the way back: all of it since the party went astray, and a day of it before that. It keeps the very positions
 * that the party is about to leave, so the caller must give the party new ones.
 */
export function leaveFootstep({ state, land }: Game, line: { bearing: number; ways: Ways }, mph: number): void {
  const { position, believed, clock, footsteps } = state;
  const astray = state.lost !== "no";
  const bearing = line.bearing + state.veer;
  const last = footsteps.at(-1);
  const continues =
    last?.position.hex === position.hex &&
    last.believed.hex === believed.hex &&
    last.astray === astray &&
    last.mph === mph &&
    (last.bearing === bearing || angleBetween(last.bearing, bearing) < 1e-6) &&
    Math.abs(last.at + (distanceBetween(last.position, position) * land.world.hexMiles) / mph - clock) < 1e-6;
  if (continues) return;
  while (!astray && (footsteps[0]?.at ?? clock) < clock - DAY) footsteps.shift();
  footsteps.push({ position, believed, ways: line.ways, bearing, at: clock, mph, astray });
}
