// What losing and regaining the way does to truth and belief. When either happens is each ruleset's own affair.

import { dice } from "../dice/notation.ts";
import { copyOf, distanceBetween } from "../hex/plane.ts";
import type { Clue, Fix } from "./events.ts";
import { emit, type Game, spotHere, type Turn } from "./game.ts";
import { lookAbout } from "./looking.ts";
import { roll } from "./rolling.ts";
import { decide } from "./throwing.ts";

/** W15: the party veers and does not know. The GM decides where, or a d6 does; a new veer replaces the old. */
export function goAstray(turn: Turn): void {
  const { degrees } = turn.figures.veer;
  const chosen = decide(turn, "veer", (key) => ({ type: "veer", key }))?.degrees;
  turn.state.veer = chosen ?? (roll(turn, "veer", "W15", dice(1, 6)) <= 3 ? -degrees : degrees);
  turn.state.lost = "unaware";
  emit(turn, { type: "lost", veer: turn.state.veer });
}

/** W16: a party that realises halts. */
export function realise(turn: Turn, clue: Clue): void {
  if (turn.state.lost !== "unaware") return;
  turn.state.lost = "aware";
  turn.state.halt = { why: "realised" };
  emit(turn, { type: "realised", clue });
}

export const milesOff = ({ state, land }: Game): number =>
  distanceBetween(state.position, state.believed) * land.world.hexMiles;

/** C6: belief comes back to truth, and what was drawn astray moves to the right place. */
export function fixPosition(turn: Turn, by: Fix): void {
  const { state } = turn;
  if (state.lost === "no") return;
  emit(turn, { type: "fixed", by, hex: state.position.hex, off: milesOff(turn) });
  state.believed = copyOf(state.position);
  state.lost = "no";
  state.veer = 0;
  state.leg = null;
  state.footsteps = [];
  state.fixes += 1;
  turn.chart.fix();
  lookAbout(turn);
}

/** C16, D22 */
export function cannotGetLost(game: Game): boolean {
  const { manner, outfit } = game.state;
  if (manner === "abridged") return true;
  if (outfit.neverLost.length === 0) return false;
  const { id, terrain } = spotHere(game);
  return outfit.neverLost.some((known) => known === id || known === terrain?.family);
}
