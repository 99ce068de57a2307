// A table as a book prints it, and what can be wrong with one.
import { BadFile } from "../file/bad-file.ts";
import { listOf } from "../file/list-of.ts";
import { type Remarked, Remarks } from "../file/remarks.ts";
import { MOST_ROLLED_ROWS, MOST_TABLE_ROWS, MOST_TABLES } from "../limits.ts";
import { counted, quoted } from "../schema/mistake.ts";
import { asName, clipped, oneLine } from "../text/plain.ts";
import { allDiceNamed, type Odds, oddsOf } from "./odds.ts";
import { byRange, type Range, writeRange } from "./range.ts";

export interface DiceRow extends Range {
  text: string;
  /** From a column that is plainly the GM's. */
  secret?: string;
}

/** Rows are in rising order. */
export interface DiceTable extends Remarked {
  name: string;
  dice: string;
  rows: DiceRow[];
}

/** A table as a reader finds it: perhaps with no dice, open ends, and rows in any order. */
export interface FoundTable {
  name: string;
  /** Words that may name them: a formula, a header or a title. */
  dice: string;
  rows: DiceRow[];
  /** Rows that could not be read. */
  skippedLines?: number[];
}

const USUAL_SIDES = [4, 6, 8, 10, 12, 20];

function spanOf(rows: DiceRow[]): Range {
  const ends = rows.flatMap(({ from, to }) => [from, to]).filter(Number.isFinite);
  return { from: ends.reduce((a, b) => Math.min(a, b)), to: ends.reduce((a, b) => Math.max(a, b)) };
}

/** A d66 is told from a die of 66 sides by the numbers that its table skips. */
function asDigits(rows: DiceRow[], sides: string): string | undefined {
  if (!/^([2-8])\1{1,2}$/.test(sides)) return undefined;
  const face = new RegExp(`^[1-${sides[0]}]{${sides.length}}$`);
  return rows.every(({ from, to }) => face.test(`${from}`) && face.test(`${to}`)) ? `d${sides}` : undefined;
}

function diceToFit(rows: DiceRow[]): string {
  const { from, to } = spanOf(rows);
  const isOpen = rows.some((row) => row.from === Number.NEGATIVE_INFINITY);
  if (from === 2 && to === 20) return "2d10";
  if (from > 1 && from <= 6 && USUAL_SIDES.includes(to / from) && !isOpen) return `${from}d${to / from}`;
  const least = isOpen ? Math.min(from, 1) : from;
  return asDigits(rows, `${to}`) ?? `1d${to - least + 1}${least === 1 ? "" : `${least > 1 ? "+" : ""}${least - 1}`}`;
}

/** A d10's 0 is its 10, unless the table starts with it; and so with a d100's 00. */
function withZeroesPlaced(rows: DiceRow[]): DiceRow[] {
  const [first, second, last] = [rows[0], rows[1], rows.at(-1)];
  if (first?.from === 100 && second?.from === 1 && last?.to === 99) return rows.with(0, { ...first, from: 0, to: 0 });
  return last?.to === 0 && rows.at(-2)?.to === 9 ? rows.with(-1, { ...last, from: 10, to: 10 }) : rows;
}

/** Of several dice, as in "d6/d12", those that reach the last row. */
function diceOf(found: FoundTable, rows: DiceRow[]): string | undefined {
  const { from, to } = spanOf(rows);
  const named = allDiceNamed(found.dice).filter(oddsOf);
  const dice = named.find((each) => oddsOf(each)?.to === to) ?? named[0];
  const sides = /^1d(\d+)$/.exec(dice ?? "")?.[1] ?? "";
  if (from === 0 && /^10+$/.test(sides) && to === Number(sides) - 1) return `${dice}-1`;
  return asDigits(rows, to === 66 && dice === "2d6" ? "66" : sides) ?? dice;
}

/** What is wrong with a table's numbers, in sentences that follow its name. Its rows must be in rising order. */
export function faultsOf(dice: string, rows: DiceRow[]): string[] {
  const odds = oddsOf(dice);
  if (!odds) return [`has dice that cannot be rolled, ${quoted(dice)}.`];
  const [gaps, overlaps]: [Range[], Range[]] = [[], []];
  let reached = Number.NEGATIVE_INFINITY;
  for (const { from, to } of rows) {
    gaps.push({ from: Math.max(reached + 1, odds.from), to: Math.min(from - 1, odds.to) });
    if (from <= reached) overlaps.push({ from, to: Math.min(to, reached) });
    reached = Math.max(reached, to);
  }
  gaps.push({ from: Math.max(reached + 1, odds.from), to: odds.to });
  const faults: [string, Range[], string][] = [
    [`has a gap: ${dice} can roll`, gaps.filter((gap) => gap.from <= gap.to && odds.ways(gap) > 0), "with no row"],
    ["has an overlap at", overlaps, "where each row keeps its whole chance"],
    [
      `does not fit its dice: ${dice} cannot roll`,
      rows.filter((row) => odds.ways(row) === 0),
      "which will not be drawn",
    ],
  ];
  return faults.flatMap(([what, ranges, so]) =>
    ranges.length > 0 ? `${what} ${listOf(ranges.map(writeRange))}, ${so}.` : [],
  );
}

const closed = (row: DiceRow, odds: Odds | undefined): DiceRow => ({
  from: Number.isFinite(row.from) ? row.from : Math.min(odds?.from ?? row.to, row.to),
  to: Number.isFinite(row.to) ? row.to : Math.max(odds?.to ?? row.from, row.from),
  text: clipped(oneLine(row.text)),
  ...(row.secret && { secret: clipped(oneLine(row.secret)) }),
});

function finished(found: FoundTable, name: string): DiceTable {
  const remarks = new Remarks();
  const written = withZeroesPlaced(found.rows);
  const stated = diceOf(found, written);
  const dice = stated ?? diceToFit(written);
  const odds = oddsOf(dice);
  const rows = written.map((row) => closed(row, odds)).sort(byRange);
  if (!stated) remarks.guess(`${quoted(name)} names no dice that can be rolled, so it was given ${dice}.`);
  for (const fault of faultsOf(dice, rows)) remarks.add("fault", `${quoted(name)} ${fault}`);
  for (const line of found.skippedLines ?? []) remarks.leaveOut(`${quoted(name)} has rows with no roll: line`, line);
  return { name, dice, rows, ...remarks.all };
}

/** Gives names that are unlike each other, and unlike those already taken. */
export function namer(taken: Iterable<string> = []): (name: string) => string {
  const counts = new Map([...taken].map((name) => [name.toLowerCase(), 1]));
  return (name) => {
    let [count, own] = [counts.get(name.toLowerCase()) ?? 0, name];
    while (counts.has(own.toLowerCase())) own = `${clipped(name, 190)} (${++count})`;
    counts.set(name.toLowerCase(), count).set(own.toLowerCase(), 1);
    return own;
  };
}

export function refuseManyRows(tables: number, rows: number, file: string): void {
  if (tables <= MOST_TABLES && rows <= MOST_ROLLED_ROWS) return;
  const most = tables > MOST_TABLES ? `${counted(MOST_TABLES)} tables` : `${counted(MOST_ROLLED_ROWS)} rows of tables`;
  throw new BadFile({ file }, `It holds over ${most}.`, "Split it.");
}

/** A file's tables, within the limits, each with its own name, its dice and its remarks. */
export function finishedTables(found: FoundTable[], file: string): DiceTable[] {
  const tables = found.filter(({ rows }) => rows.some(({ text }) => text));
  refuseManyRows(
    tables.length,
    tables.reduce((sum, { rows }) => sum + rows.length, 0),
    file,
  );
  const long = tables.find(({ rows }) => rows.length > MOST_TABLE_ROWS);
  if (long) throw new BadFile({ file }, `${quoted(long.name)} has over ${counted(MOST_TABLE_ROWS)} rows.`, "Split it.");
  const ownName = namer();
  return tables.map((table) => finished(table, ownName(asName(table.name) || "Table")));
}
