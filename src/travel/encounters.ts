import { diceOf, rollDiceIn } from "../dice/notation.ts";
import type { Part } from "../dice/roll.ts";
import { suggestion } from "../figures/suggest.ts";
import { neighbours } from "../hex/hex.ts";
import { BEATEN, isWater, terrainOf, waterIn, waysThrough } from "../world/land.ts";
import { chancesOf, chooseTable, type Entry, type Table } from "../world/tables.ts";
import { weatherOf } from "../world/weather.ts";
import { regionAt, terrainAt } from "../world/world.ts";
import { endOfPeriod, isDark } from "./clock.ts";
import { changeWeather } from "./day.ts";
import type { Encounter, Reaction } from "./events.ts";
import { emit, type Game, type Turn } from "./game.ts";
import { errorOf } from "./looking.ts";
import { Refusal } from "./orders.ts";
import { company, sameName } from "./party.ts";
import { chance, decide, luck, roll } from "./rolling.ts";

const REACTIONS: Reaction[] = ["hostile", "wary", "unsure", "civil", "friendly"];

/** Only what has a will of its own, or springs on the party, can surprise it. */
export const canSurprise = ({ kind }: Entry): boolean => ["creatures", "travellers", "lair", "hazard"].includes(kind);

/** W26, D3: one roll. What it brings falls at some moment before the watch or turn ends, or the activity does. */
export function rollForEncounter(turn: Turn, rule: string, die: number, atMost: Part, until: number): void {
  const { state } = turn;
  if (!turn.encounters || state.manner !== "full" || !chance(turn, "encounter", rule, die, atMost)) return;
  const span = Math.min(until, endOfPeriod(turn)) - state.clock;
  // Kept clear of both ends, so that it is never in doubt which activity it falls in.
  state.encountersDue.push(state.clock + span * (0.05 + 0.9 * luck(turn, "moment")));
}

export function tableHere(game: Game): Table | undefined {
  const { world } = game.land;
  const { hex } = game.state.position;
  return chooseTable(game.tables, {
    region: regionAt(world, hex)?.name,
    terrain: terrainAt(world, hex) ?? "",
    family: terrainOf(game.land, hex)?.family ?? "",
    dark: isDark(game),
  });
}

export function findTable(game: Game, name: string): Table {
  const table = game.tables.find((other) => sameName(other.name, name));
  if (table) return table;
  throw new Refusal(
    `There is no table called "${name}". ${suggestion(
      name,
      game.tables.map((other) => other.name),
    )}`,
    "C17",
    ["table"],
  );
}

function suits({ state, land }: Game, entry: Entry): boolean {
  const { hex } = state.position;
  const marching = state.doing.what === "travel";
  if (entry.during && (entry.during === "march") !== marching) return false;
  if (entry.needs === "road") return ((marching ? state.doing.ways : waysThrough(land, hex)) & BEATEN) !== 0;
  if (entry.needs === "water")
    return waterIn(land, hex) !== undefined || [hex, ...neighbours(hex)].some((near) => isWater(land, near));
  return true;
}

/** C17: an entry by its weight. Each wish narrows the choice, unless it would leave nothing. */
function draw(game: Game, chances: Map<Entry, number>, passed: Entry[]): Entry | undefined {
  const { metLately, places } = game.state;
  const wishes: ((entry: Entry) => boolean)[] = [
    (entry) => !passed.includes(entry),
    (entry) => suits(game, entry),
    (entry) => !metLately.some(({ name }) => name === entry.name),
    (entry) => !entry.place || !places.some(({ name }) => name === entry.name),
  ];
  const choices = wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), [...chances.keys()]);
  let point = luck(game, "table") * choices.reduce((sum, entry) => sum + (chances.get(entry) ?? 0), 0);
  return (
    choices.find((entry) => {
      point -= chances.get(entry) ?? 0;
      return point < 0;
    }) ?? choices.at(-1)
  );
}

/** D4: the party in its marching order, front rank first. */
function ranksOf(game: Game): string[][] {
  const names = company(game).map((member) => member.name);
  const abreast = { "single-file": 1, pairs: 2, scattered: names.length }[game.state.outfit.formation];
  return names.flatMap((_, at) => (at % abreast === 0 ? [names.slice(at, at + abreast)] : []));
}

function stage(turn: Turn, entry: Entry, table: string): Encounter {
  const { state, land, figures } = turn;
  const { hex } = state.position;
  const text = rollDiceIn(entry.text ?? entry.name, (found) => roll(turn, "number", "C17", found));
  const distance = roll(turn, "distance", "W27", diceOf(terrainOf(land, hex)?.distance ?? "1d1"));
  const { reactionParts, ...meeting } = turn.ruleset.meet(turn, entry, distance);
  const encounter: Encounter = {
    name: entry.text === undefined ? text : entry.name,
    kind: entry.kind,
    text,
    size: entry.size,
    table,
    hex,
    terrain: terrainAt(land.world, hex) ?? "",
    distance,
    ...meeting,
    doing: state.doing.what,
    guards: state.doing.guards,
    ranks: ranksOf(turn),
    formation: state.outfit.formation,
    ...(entry.affliction && { affliction: entry.affliction }),
    ...(entry.place?.secret && { secret: entry.place.secret }),
  };
  if (entry.kind === "creatures" || entry.kind === "travellers") {
    const total = roll(turn, "reaction", "D10", diceOf(figures.tables.reaction), undefined, reactionParts);
    encounter.reaction = REACTIONS[figures.tables.reactionBands.filter((highest) => total > highest).length];
  }
  if (entry.kind === "game") {
    encounter.meat = roll(turn, "meat", "D10", diceOf(entry.meat ?? figures.tables.meat));
    encounter.chase = entry.chase ?? figures.tables.chase;
  }
  return encounter;
}

/** C17: a place that turns up is put on the map, and weather takes effect. */
function comeAbout(turn: Turn, entry: Entry, encounter: Encounter): void {
  const { state } = turn;
  state.metLately.push({ name: entry.name, day: state.day });
  emit(turn, { type: "encounter", encounter });
  if (entry.place) {
    const site = { ...entry.place, id: `met-${state.places.length + 1}`, name: encounter.name, hex: encounter.hex };
    state.places.push({ ...site, ...(entry.text && { note: encounter.text }) });
    turn.chart.seeSite(site.id, site.hex, true, errorOf(turn));
  }
  if (entry.weather) {
    const weather = { ...weatherOf(entry.weather, state.weather) };
    if (weather.sky === "rain" && weather.temperature === "cold") weather.sky = "snow";
    if (weather.sky === "snow") weather.temperature = "cold";
    changeWeather(turn, weather, "encounter");
  }
}

const ownWords = (name: string): Entry => ({ name, kind: "creatures", size: "medium", weight: 1 });

/** C17: draws an encounter, which the GM may keep, reroll, replace or drop before it comes about. */
export function meetFrom(turn: Turn, table: string, chances: Map<Entry, number>): void {
  const passed: Entry[] = [];
  const told = turn.events?.length ?? 0;
  let entry = draw(turn, chances, passed);
  while (entry) {
    const encounter = stage(turn, entry, table);
    const others = (): string[] => [...new Set([...chances.keys()].map(({ name }) => name))];
    const answer = decide(turn, "encounter", (key) => ({ type: "encounter", key, encounter, others: others() }));
    if (!answer || answer.choice === "keep") {
      comeAbout(turn, entry, encounter);
      return;
    }
    turn.events?.splice(told);
    if (answer.choice === "drop") return;
    passed.push(entry);
    const named = answer.choice === "replace" ? answer.name : undefined;
    entry = named
      ? ([...chances.keys()].find(({ name }) => sameName(name, named)) ?? ownWords(named))
      : draw(turn, chances, passed);
  }
}

export function meet(turn: Turn, table: Table | undefined): void {
  // With no table for this ground, the GM is still told that something comes.
  const chances = table ? chancesOf(turn.tables, table) : new Map([[ownWords("Something of the GM's choosing"), 1]]);
  meetFrom(turn, table?.name ?? "", chances);
}
