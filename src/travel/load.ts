import { EPSILON } from "../hex/plane.ts";
import type { Member, Rules } from "./expedition.ts";
import type { Game } from "./game.ts";
import { isDrawing, isHand, isRiding, riderOf, walkers } from "./party.ts";

export interface Burden<R extends Rules = Rules> {
  member: Member<R>;
  carried: number;
  /** Infinity when there is none. */
  limit: number;
}

export const isOverloaded = ({ carried, limit }: Burden): boolean => carried > limit + EPSILON;

/** How a ruleset measures what a person carries. Animals and vehicles always go by pounds. */
export interface Scales<R extends Rules> {
  limit(game: Game<R>, member: Member<R>): number;
  own(game: Game<R>, member: Member<R>): number;
  /** The whole common stock in the same measure, where that is not pounds. */
  stock?(game: Game<R>): number;
}

const weightOf = ({ figures }: Game, member: Member): number =>
  (member.sheet.weight ?? figures.bodyWeight[member.size]) + member.load;

/** Pounds of food and water, and of members who are carried and have no mount. */
export function commonWeight(game: Game): number {
  const { supplies, members } = game.state;
  const { rationWeight, gallonWeight } = game.figures.stock;
  let pounds = (supplies.food ?? 0) * rationWeight + (supplies.water ?? 0) * gallonWeight;
  for (const member of members)
    if (member.presence === "carried" && !isRiding(game, member)) pounds += weightOf(game, member);
  return pounds;
}

const roomOf = ({ carried, limit }: Burden): number => Math.max(0, limit - carried);

function roomIn(burdens: Burden[], bears: (member: Member) => boolean): number {
  let room = 0;
  for (const burden of burdens) if (bears(burden.member)) room += roomOf(burden);
  return room;
}

/** Shares a weight by the room that each has. Those with no limit take it all; with no room anywhere, all take alike. */
function spread(weight: number, burdens: Burden[], bears: (member: Member) => boolean): void {
  if (weight <= 0) return;
  const room = roomIn(burdens, bears);
  const claimOf = (burden: Burden): number => {
    if (!bears(burden.member)) return 0;
    return room === Number.POSITIVE_INFINITY ? Number(burden.limit === room) : room === 0 ? 1 : roomOf(burden);
  };
  let claims = 0;
  for (const burden of burdens) claims += claimOf(burden);
  if (claims > 0) for (const burden of burdens) burden.carried += (weight * claimOf(burden)) / claims;
}

/** C13: what each walker carries. The stock goes on vehicles and animals first, then on people by their room. */
export function shareLoad<R extends Rules>(game: Game<R>, scales: Scales<R>, afloat: boolean): Burden<R>[] {
  const burdens: Burden<R>[] = [];
  let hasPorters = false;
  for (const member of walkers(game)) {
    const rider = riderOf(game, member);
    const carried = member.animal ? member.load + (rider ? weightOf(game, rider) : 0) : scales.own(game, member);
    const limit = member.animal ? (member.capacity ?? Number.POSITIVE_INFINITY) : scales.limit(game, member);
    burdens.push({ member, carried, limit });
    hasPorters ||= isHand(member);
  }
  const whole = commonWeight(game);
  let left = whole;
  for (const { moves, capacity } of game.state.vehicles) if (afloat || moves === "wheels") left -= capacity;
  if (left <= 0) return burdens;

  const isBeast = (member: Member): boolean =>
    member.animal && !member.down && !(hasPorters && isDrawing(game, member));
  const onBeasts = hasPorters ? Math.min(left, roomIn(burdens, isBeast)) : left;
  spread(onBeasts, burdens, isBeast);
  spread(((left - onBeasts) / whole) * (scales.stock?.(game) ?? whole), burdens, isHand);
  return burdens;
}
