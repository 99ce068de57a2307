import { EPSILON } from "../hex/plane.ts";
import { terrainOf, waterIn } from "../world/land.ts";
import { isSettlement } from "../world/world.ts";
import type { EventOf, Find } from "./events.ts";
import type { EndAbridgedStep, Member, Rules } from "./expedition.ts";
import { emit, type Game, type Needs, type Turn } from "./game.ts";
import { company } from "./party.ts";
import type { Ration, Rations, SuppliesEntry } from "./sheets.ts";
import { isConcealed, sitesAt } from "./sites.ts";

export const STOCKS = ["food", "water"] as const;
export type Stock = (typeof STOCKS)[number];

const shareOf = (ration: Ration): number => (ration === "full" ? 1 : ration === "half" ? 0.5 : 0);

/** Sums of quarters and halves are exact, but a GM's tenths are not. */
const tidy = (amount: number): number => Math.round(amount * 1e6) / 1e6;

export function setSupplies({ state, figures }: Game, entry: SuppliesEntry): void {
  const { supplies } = state;
  const { waterskins, waterCapacity, ...amounts } = entry;
  for (const [what, amount] of Object.entries(amounts))
    if (amount !== undefined) supplies[what as keyof typeof amounts] = amount;
  const containers =
    waterskins === undefined ? waterCapacity : (waterCapacity ?? 0) + waterskins * figures.stock.waterskin;
  supplies.waterCapacity = containers ?? Math.max(supplies.waterCapacity, entry.water ?? 0);
}

export function addToStock({ state }: Game, what: Find, amount: number): void {
  const had = state.supplies[what];
  if (had !== null) state.supplies[what] = tidy(Math.max(0, had + amount));
}

/** W18: by size, and twice the water in the heat. */
export function appetiteOf({ figures, state }: Game, member: Member): Needs {
  const hot = state.weather.temperature === "hot" && !member.talents.ignoreHeat;
  const food = figures.appetite[member.size];
  return { food, water: hot ? food * figures.stock.hotWater : food };
}

/** What a member would take from the stock in a day, given how the animals have grazed. */
function needOf(game: Game, member: Member, stock: Stock, grazing: { fed: boolean; dry: boolean }): number {
  const { talents } = member;
  if ((stock === "food" ? talents.noFood : talents.noWater) || (member.down && game.ruleset.isDead(game, member)))
    return 0;
  if (member.grazes && grazing.fed && (stock === "food" || !grazing.dry)) return 0;
  const needs = game.ruleset.needs(game, member);
  if (stock === "food") return needs.food;
  let gallons = needs.water;
  for (const { id } of member.afflictions) gallons *= game.figures.afflictions[id]?.water ?? 1;
  return gallons;
}

function journeyRations({ state }: Game): Partial<Rations> | undefined {
  if (state.manner !== "abridged") return undefined;
  return state.agenda.find((step): step is EndAbridgedStep => step.step === "end-abridged")?.rations;
}

const orderFor = (game: Game, member: Member, stock: Stock): Ration =>
  stock === "food"
    ? (journeyRations(game)?.food ?? member.rations.food ?? game.state.rations.food)
    : (journeyRations(game)?.water ?? member.rations.water ?? game.state.rations.water);

/** C14, D22: an abbreviated journey's, else the member's own order, else the party's. */
export const rationsOf = (game: Game, member: Member): Rations => ({
  food: orderFor(game, member, "food"),
  water: orderFor(game, member, "water"),
});

/** C9: where fresh water is at hand, if it is. */
export function waterAtHand(game: Game): EventOf<"watered">["from"] | undefined {
  const { hex } = game.state.position;
  let water: EventOf<"watered">["from"] | undefined = waterIn(game.land, hex);
  for (const site of sitesAt(game, hex)) {
    if (isConcealed(game, site)) continue;
    if (isSettlement(site)) return "settlement";
    if (site.kind === "spring") water ??= "spring";
  }
  return water;
}

/** C9, W22: everyone drinks for the day, and the containers are filled. Gives the gallons taken on. */
export function drinkAndFill({ state }: Game): number {
  const { supplies } = state;
  state.today.watered = true;
  if (supplies.water === null) return 0;
  const gallons = Math.max(0, supplies.waterCapacity - supplies.water);
  supplies.water = Math.max(supplies.water, supplies.waterCapacity);
  return tidy(gallons);
}

export function takeWater(turn: Turn): void {
  const { today, supplies } = turn.state;
  if (supplies.water === null || (today.watered && supplies.water >= supplies.waterCapacity)) return;
  const from = waterAtHand(turn);
  if (from) emit(turn, { type: "watered", from, gallons: drinkAndFill(turn) });
}

/** W23: animals graze in active hours. */
export function graze({ land, state, figures }: Game, hours: number): void {
  const terrain = terrainOf(land, state.position.hex);
  if (!terrain || terrain.grazing === "none" || state.today.grazed >= 1 - EPSILON) return;
  state.today.grazed += hours / (terrain.grazing === "poor" ? figures.grazing.poor : figures.grazing.good);
  state.today.grazedDry ||= terrain.dry;
}

interface Serving {
  used: number;
  /** The stock could not cover the order. */
  out: boolean;
  /** What each of the company has, in its order. */
  rations: Ration[];
}

/** What one member had in a day. */
export interface Meal<R extends Rules = Rules> extends Rations {
  who: Member<R>;
}

/** C14: how one stock would be shared out if the day ended now. */
export function serving(game: Game, stock: Stock): Serving {
  const { supplies, today, outfit, manner } = game.state;
  const free = supplies[stock] === null || manner === "sheltered" || (stock === "water" && today.watered);
  const grazing = { fed: today.grazed >= 1 - EPSILON, dry: today.grazedDry };
  let wanted = 0;
  let halves = 0;
  const orders: (Ration | undefined)[] = [];
  for (const member of company(game)) {
    const need = free ? 0 : needOf(game, member, stock, grazing);
    const ordered = need === 0 ? undefined : orderFor(game, member, stock);
    wanted += need * shareOf(ordered ?? "full");
    halves += ordered === "none" ? 0 : need / 2;
    orders.push(ordered);
  }
  const held = (supplies[stock] ?? 0) + outfit.conjure[stock];
  const out = held < wanted - EPSILON;
  const scant: Ration = held >= halves - EPSILON ? "half" : "none";
  const rations = orders.map((ordered) =>
    ordered === undefined ? "full" : out && ordered !== "none" ? scant : ordered,
  );
  return { used: tidy(Math.min(held, wanted)), out, rations };
}

/** What a day here takes from a stock at the rations ordered, less what is conjured. Animals are taken to graze. */
export function dailyUse(game: Game, stock: Stock): number {
  const terrain = terrainOf(game.land, game.state.position.hex);
  const grazing = { fed: terrain?.grazing !== "none", dry: terrain?.dry ?? false };
  let wanted = 0;
  for (const member of company(game))
    wanted += needOf(game, member, stock, grazing) * shareOf(orderFor(game, member, stock));
  return Math.max(0, wanted - game.state.outfit.conjure[stock]);
}

/** Infinity for a stock that is not tracked, or not drawn on. */
export function daysLeft(game: Game, stock: Stock): number {
  const held = game.state.supplies[stock];
  const use = dailyUse(game, stock);
  return held === null || use === 0 ? Number.POSITIVE_INFINITY : held / use;
}

export const isFull = ({ food, water }: Rations): boolean => food === "full" && water === "full";

/** C2, C14: settles the day's food and water, and gives what each member had. */
export function settleRations<R extends Rules>(turn: Turn<R>): Meal<R>[] {
  const { state, figures } = turn;
  const { supplies, today } = state;
  turn.lender?.lend(turn);
  const served = { food: serving(turn, "food"), water: serving(turn, "water") };
  // C16: conjured food does not keep, so it never piles up into a load.
  addToStock(turn, "food", Math.min(0, state.outfit.conjure.food - served.food.used));
  addToStock(turn, "water", state.outfit.conjure.water - served.water.used);
  if (supplies.water !== null) supplies.water = Math.min(supplies.water, supplies.waterCapacity);
  const had = company(turn).map((who, at) => ({
    who,
    food: served.food.rations[at] ?? "full",
    water: served.water.rations[at] ?? "full",
  }));
  if ((supplies.food === null && supplies.water === null) || state.manner === "sheltered") return had;

  if (turn.events)
    emit(turn, {
      type: "ate",
      food: served.food.used,
      water: served.water.used,
      left: { food: supplies.food, water: supplies.water },
      short: had.filter((meal) => !isFull(meal)).map((meal) => ({ ...meal, who: meal.who.name })),
      grazed: today.grazed >= 1 - EPSILON ? had.filter(({ who }) => who.grazes).map(({ who }) => who.name) : [],
    });
  for (const stock of STOCKS) {
    const { out } = served[stock];
    const days = out ? 0 : daysLeft(turn, stock);
    const low = days < figures.stock.warnDays && !(stock === "water" && waterAtHand(turn));
    if (out || low) emit(turn, { type: "shortage", of: stock, days, out });
  }
  return had;
}

/** The stock that a journey should forage for: the shorter one, if it is down to under two days. */
export function scarcestStock(game: Game): Stock | undefined {
  const food = daysLeft(game, "food");
  const water = waterAtHand(game) ? Number.POSITIVE_INFINITY : daysLeft(game, "water");
  if (Math.min(food, water) >= game.figures.journey.forageDays) return undefined;
  // A party that has drunk today, and holds all that it can, gains nothing by finding more.
  if (water <= food && !game.state.today.watered) return "water";
  return food < game.figures.journey.forageDays ? "food" : undefined;
}

/** Tops the stock up to so many days' worth. */
export function stockUp(game: Game, days: number): void {
  const { supplies } = game.state;
  for (const stock of STOCKS) supplies[stock] = Math.max(supplies[stock] ?? 0, Math.ceil(dailyUse(game, stock) * days));
  supplies.waterCapacity = Math.max(supplies.waterCapacity, supplies.water ?? 0);
}
