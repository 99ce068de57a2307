import { diceOf, rollDiceIn } from "../dice/notation.ts";
import type { Part } from "../dice/roll.ts";
import { suggestion } from "../figures/suggest.ts";
import { neighbours } from "../hex/hex.ts";
import { BEATEN, isWater, terrainOf, WAY, waterIn, waysThrough } from "../world/land.ts";
import {
  type Chances,
  type Choice,
  chancesOf,
  choiceOf,
  chooseTable,
  type Entry,
  type Table,
} from "../world/tables.ts";
import { weatherOf } from "../world/weather.ts";
import { regionAt, type Site, terrainAt } from "../world/world.ts";
import { endOfPeriod, isDark } from "./clock.ts";
import { changeWeather } from "./day.ts";
import type { Encounter, Reaction } from "./events.ts";
import { emit, type Game, type Turn } from "./game.ts";
import { errorOf } from "./looking.ts";
import { Refusal } from "./orders.ts";
import { company, sameName } from "./party.ts";
import { chance, roll } from "./rolling.ts";
import type { Formation } from "./sheets.ts";
import { decide, isDecidedByGm, luck } from "./throwing.ts";

const REACTIONS: Reaction[] = ["hostile", "wary", "unsure", "civil", "friendly"];

/** Only what has a will of its own, or springs on the party, can surprise it. */
export const canSurprise = ({ kind }: Entry): boolean => ["creatures", "travellers", "lair", "hazard"].includes(kind);

/** W26, D3: one roll. What it brings falls at some moment before the watch or turn ends, or the order does. */
export function rollForEncounter(turn: Turn, rule: string, die: number, atMost: Part, until: number): void {
  const { state } = turn;
  if (!turn.encounters || state.manner !== "full" || !chance(turn, "encounter", rule, die, atMost)) return;
  // With more on the agenda the order outlasts this activity, so a night's encounter can come in the rest.
  const span = Math.min(state.agenda.length > 0 ? Number.POSITIVE_INFINITY : until, endOfPeriod(turn)) - state.clock;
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

/** Which entries make sense where the party is, doing what it is. */
function suitability({ state, land }: Game): (choice: Choice) => boolean {
  const { hex } = state.position;
  const marching = state.doing.what === "travel";
  const road = ((marching ? state.doing.ways : waysThrough(land, hex)) & BEATEN) !== 0;
  const water =
    waterIn(land, hex) !== undefined || isWater(land, hex) || neighbours(hex).some((near) => isWater(land, near));
  return ({ during, needs }) =>
    (!during || (during === "march") === marching) && (!needs || (needs === "road" ? road : water));
}

/** C17: an entry by its weight, from among those that best meet these wishes, the first counting for most. */
function draw(game: Game, chances: Chances, passed: Entry[]): Entry | undefined {
  const { metLately, places } = game.state;
  const suits = suitability(game);
  const lately = new Set(metLately.map(({ name }) => name));
  let choices: Choice[] = [];
  let fewest = Number.POSITIVE_INFINITY;
  let whole = 0;
  for (const choice of chances) {
    const faults =
      (passed.length > 0 && passed.includes(choice.entry) ? 8 : 0) +
      (suits(choice) ? 0 : 4) +
      (lately.has(choice.name) ? 2 : 0) +
      (choice.isPlace && places.some(({ name }) => name === choice.name) ? 1 : 0);
    if (faults > fewest) continue;
    if (faults < fewest) {
      choices = [];
      fewest = faults;
      whole = 0;
    }
    choices.push(choice);
    whole += choice.chance;
  }
  let point = luck(game, "table") * whole;
  for (const { entry, chance } of choices) {
    point -= chance;
    if (point < 0) return entry;
  }
  return choices.at(-1)?.entry;
}

/** W13: a trail allows single file only. */
function formationOf({ state: { doing, outfit } }: Game): Formation {
  return doing.ways & BEATEN && !(doing.ways & WAY.road) ? "single-file" : outfit.formation;
}

/** D4: the party in its marching order, front rank first. */
function ranksOf(game: Game): string[][] {
  const names = company(game).map((member) => member.name);
  const abreast = { "single-file": 1, pairs: 2, scattered: names.length }[formationOf(game)];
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
    formation: formationOf(turn),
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

/** C17: a place that turns up is put on the map, and weather takes effect. A forecast stages no `encounter`. */
function comeAbout(turn: Turn, entry: Entry, encounter?: Encounter): void {
  const { state } = turn;
  state.metLately.push({ name: entry.name, day: state.day });
  state.encountersMet += 1;
  if (encounter) emit(turn, { type: "encounter", encounter });
  if (entry.place) {
    const { kind, height, visibility, secret } = entry.place;
    // The GM may have removed a place, which the party's map still has.
    let number = state.places.length + 1;
    while (turn.chart.site(`met-${number}`) || state.places.some(({ id }) => id === `met-${number}`)) number++;
    const site: Site = {
      id: `met-${number}`,
      name: entry.name,
      hex: state.position.hex,
      kind,
      height,
      visibility,
    };
    if (secret) site.secret = secret;
    if (entry.text && encounter) site.note = encounter.text;
    state.places.push(site);
    turn.chart.seeSite(site.id, site.hex, true, errorOf(turn), site);
  }
  if (entry.weather) {
    const weather = weatherOf(entry.weather, state.weather);
    if (weather.sky === "rain" && weather.temperature === "cold") weather.sky = "snow";
    if (weather.sky === "snow") weather.temperature = "cold";
    changeWeather(turn, weather, "encounter");
  }
}

const ownWords = (name: string): Entry => ({ name, kind: "creatures", size: "medium", weight: 1 });

/** C17: draws an encounter, which the GM may keep, reroll, replace or drop before it comes about. */
export function meetFrom(turn: Turn, table: string, chances: Chances): void {
  const passed: Entry[] = [];
  const told = turn.events?.length ?? 0;
  let entry = draw(turn, chances, passed);
  // How many, how far off and in what mood changes nothing that follows, so it is rolled only to be told.
  if (entry && !turn.events && !isDecidedByGm(turn, "encounter")) {
    comeAbout(turn, entry);
    return;
  }
  while (entry) {
    const encounter = stage(turn, entry, table);
    const others = (): string[] => [...new Set(chances.map((choice) => choice.entry.name))];
    const answer = decide(turn, "encounter", (key) => ({ type: "encounter", key, encounter, others: others() }));
    if (answer?.choice === "withhold") encounter.withheld = true;
    if (!answer || answer.choice === "keep" || encounter.withheld) {
      comeAbout(turn, entry, encounter);
      return;
    }
    turn.events?.splice(told);
    if (answer.choice === "drop") return;
    passed.push(entry);
    const named = answer.choice === "replace" ? answer.name : undefined;
    entry = named
      ? (chances.find((choice) => sameName(choice.entry.name, named))?.entry ?? ownWords(named))
      : draw(turn, chances, passed);
  }
}

export function meet(turn: Turn, table: Table | undefined): void {
  // With no table for this ground, the GM is still told that something comes.
  const chances = table ? chancesOf(turn.tables, table) : [choiceOf(ownWords("Something of the GM's choosing"))];
  meetFrom(turn, table?.name ?? "", chances);
}
