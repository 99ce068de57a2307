import type { Member, Rules } from "./expedition.ts";
import type { Game } from "./game.ts";
import { isDrawing, isRiding, riderOf, walkers } from "./party.ts";

export interface Burden<R extends Rules = Rules> {
  member: Member<R>;
  carried: number;
  /** Infinity when there is none. */
  limit: number;
}

/** How a ruleset measures what a person carries. Animals and vehicles always go by pounds. */
export interface Scales<R extends Rules> {
  limit(member: Member<R>): number;
  own(member: Member<R>): number;
  /** The whole common stock in the same measure, where that is not pounds. */
  stock?: number;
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
const roomIn = (bearers: Burden[]): number => bearers.reduce((sum, bearer) => sum + roomOf(bearer), 0);

/** Shares a weight by the room that each has. Those with no limit take it all; with no room anywhere, all take alike. */
function spread(weight: number, bearers: Burden[]): void {
  const room = roomIn(bearers);
  const alike =
    room === Number.POSITIVE_INFINITY
      ? bearers.filter(({ limit }) => limit === room)
      : room === 0
        ? bearers
        : undefined;
  for (const bearer of alike ?? bearers)
    bearer.carried += alike ? weight / alike.length : (weight * roomOf(bearer)) / room;
}

/** C13: what each walker carries. The stock goes on vehicles and animals first, then on people by their room. */
export function shareLoad<R extends Rules>(game: Game<R>, scales: Scales<R>, afloat: boolean): Burden<R>[] {
  const burdens = walkers(game).map((member): Burden<R> => {
    if (!member.animal) return { member, carried: scales.own(member), limit: scales.limit(member) };
    const rider = riderOf(game, member);
    const carried = member.load + (rider ? weightOf(game, rider) : 0);
    return { member, carried, limit: member.capacity ?? Number.POSITIVE_INFINITY };
  });
  const whole = commonWeight(game);
  const holds = game.state.vehicles.filter((vehicle) => afloat || vehicle.moves === "wheels");
  const left = holds.reduce((pounds, vehicle) => pounds - vehicle.capacity, whole);
  if (left <= 0) return burdens;

  const fit = burdens.filter(({ member }) => !member.down);
  const porters = fit.filter(({ member }) => !member.animal);
  const beasts = fit.filter(({ member }) => member.animal && (porters.length === 0 || !isDrawing(game, member)));
  const onBeasts = porters.length === 0 ? left : Math.min(left, roomIn(beasts));
  spread(onBeasts, beasts);
  spread(((left - onBeasts) / whole) * (scales.stock ?? whole), porters);
  return burdens;
}
