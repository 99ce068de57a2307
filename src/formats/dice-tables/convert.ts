// From tables as they are printed to those that the engine draws from.
import { type Call, DEEPEST_TABLE, type Entry, type Table } from "../../world/tables.ts";
import { terrainOfWords } from "../game/terrain-words.ts";
import { MOST_AMOUNT } from "../limits.ts";
import { entryOf } from "./entry.ts";
import { oddsOf } from "./odds.ts";
import type { DiceTable } from "./table.ts";

/** Where and when a table is drawn from. With none of it, the table is only called. */
export type TableUse = Partial<Pick<Table, "regions" | "terrains" | "everywhere" | "when">>;
type Printed = Pick<DiceTable, "name" | "dice" | "rows">;

const LEAST_WEIGHT = 0.001;
/** The rules have rolled that something comes before a table is drawn from. */
const NOTHING = /^(|nothing( happens)?|none|no (encounter|event)s?|re-?roll|roll again)[.!]?$/i;

/** The terrain and the time of day that a table's name speaks of: "Forest by night". */
export function suggestedUse(name: string): TableUse {
  // A name with a column's after it says most in that.
  const terrain = name.split(": ").map(terrainOfWords).findLast(Boolean);
  const family = terrain?.replace(/^(forest|hills|desert)-.*/, "$1");
  const [day, night] = [/\b(day|daytime|daylight)\b/i.test(name), /\b(night|nighttime|nocturnal)\b/i.test(name)];
  return { ...(family && { terrains: [family] }), ...(day !== night && { when: day ? "day" : "night" }) };
}

/** Each row weighs as many ways as its dice can roll it. */
function entriesOf({ dice, rows }: Printed): Entry[] {
  const odds = oddsOf(dice);
  const rolled = rows.map((row) => odds?.ways(row) ?? 0);
  const ways = rolled.some(Boolean) ? rolled : rows.map(({ from, to }) => to - from + 1);
  const scale = Math.min(1, MOST_AMOUNT / ways.reduce((a, b) => Math.max(a, b), 1));
  const drawn = rows.flatMap(({ text, secret }, at) =>
    ways[at] ? { text, secret, weight: Math.max((ways[at] ?? 0) * scale, LEAST_WEIGHT) } : [],
  );
  // A row with only a secret is something that the party does not see.
  const met = drawn.filter(({ text, secret }) => (secret && !text) || !NOTHING.test(text));
  return (met.length > 0 ? met : drawn).map(({ text, secret, weight }) => ({
    ...entryOf(text || "Nothing", weight),
    ...(secret && { secret }),
  }));
}

/** A table's name, or a row that names one, without the words that may differ between them. */
function gistOf(words: string): string {
  const plain = words
    .toLowerCase()
    .replace(/\(\d*d\d+\)|^\d*d\d+ /, " ")
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
  return plain.replace(/^(the|table) | (sub ?)?table( (below|above|instead))?$| (below|above|instead)$/g, "");
}

/** The names that a row may be giving: all of it, or what follows "roll on". */
function namesIn({ name, text = name }: Entry): string[] {
  if (text.length > 250) return [];
  const called = /\b(?:roll(?: again| once)?(?: an? \d*d\d+)? on|see|go to|use|consult) (.+)/i.exec(text)?.[1] ?? "";
  return [/^\d*d\d/.test(text) ? "" : text, called, called.split(/[.,;()]/, 1)[0] ?? ""].map(gistOf).filter(Boolean);
}

/** Turns each row that names another table into a call, unless that would go round in a circle or too deep. */
function withCalls(tables: Table[], others: readonly string[]): Table[] {
  const named = new Map<string, Table | string>();
  for (const other of [...others, ...tables.toReversed()])
    named.set(gistOf(typeof other === "string" ? other : other.name), other);
  /** How many tables deep each goes. One that is still being linked counts as endless. */
  const depths = new Map<Table, number>();
  function link(table: Table): number {
    const known = depths.get(table);
    if (known !== undefined) return known;
    depths.set(table, Number.POSITIVE_INFINITY);
    let depth = 1;
    table.entries = table.entries.map((row): Entry | Call => {
      const called =
        "table" in row
          ? undefined
          : namesIn(row)
              .map((name) => named.get(name))
              .find(Boolean);
      const below = typeof called === "object" ? link(called) : DEEPEST_TABLE / 2;
      if (called === undefined || below >= DEEPEST_TABLE - 1) return row;
      depth = Math.max(depth, below + 1);
      return { table: typeof called === "string" ? called : called.name, weight: row.weight };
    });
    depths.set(table, depth);
    return depth;
  }
  tables.forEach(link);
  return tables;
}

/** The engine's tables, in the same order. Their rows may call each other, or the tables named in `others`. */
export function encounterTables(
  printed: readonly Printed[],
  useOf: (table: Printed, at: number) => TableUse = ({ name }) => suggestedUse(name),
  others: readonly string[] = [],
): Table[] {
  const tables = printed.map((table, at): Table => {
    const { regions = [], terrains = [], everywhere = false, when } = useOf(table, at);
    return { name: table.name, regions, terrains, everywhere, ...(when && { when }), entries: entriesOf(table) };
  });
  return withCalls(tables, others);
}
