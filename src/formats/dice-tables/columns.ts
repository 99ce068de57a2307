// The tables in a spreadsheet, in any of its layouts.
import { asNumber } from "../text/loose.ts";
import { asName, textOfHtml } from "../text/plain.ts";
import {
  cellAt,
  filledIn,
  headerWords,
  isDash,
  type SheetRow,
  type Spreadsheet,
  shareOf,
  turned,
} from "../text/spreadsheet.ts";
import { FIGURE, type Layout, layoutOf, namesSecret, splitAtHeaders } from "./layout.ts";
import { diceNamed } from "./odds.ts";
import { byRange, followOn, type Range, rangeOf } from "./range.ts";
import { type DiceRow, type FoundTable, refuseManyRows } from "./table.ts";

const DETAIL =
  /\b(descriptions?|desc|details?|notes?|effects?|comments?|remarks?|source|book|type|kind|category|tags?|difficulty|danger|reaction|meaning|examples?|text|value|rarity|attitude|disposition)\b/;
const NUMBER = /^(#|no|num|number|qty|quantity|count|amount|(#|no|number) (appearing|encountered|enc))$/;
const FINEST_WEIGHT = 1000;

/** A column of results, with those that only say more about it. */
type Result = [main: number, ...details: number[]];

type Words = Pick<DiceRow, "text" | "secret">;

function resultsAmong(columns: number[], { header, body }: Layout): Result[] {
  const isDetail = (column: number): boolean => {
    const words = headerWords(cellAt(header, column));
    const isFigure =
      (FIGURE.test(words) && !/^day/.test(words)) ||
      shareOf(filledIn(body, column), (cell) => !/\p{L}{2}/u.test(cell)) > 0.7;
    return DETAIL.test(words) || NUMBER.test(words) || isFigure || (!header && column !== columns[0]);
  };
  const open = columns.filter((column) => !namesSecret(cellAt(header, column)));
  const main = open.filter((column) => !isDetail(column));
  const wordiest = open.find((column) => filledIn(body, column).some((cell) => /\p{L}{2}/u.test(cell)));
  const results = (main.length > 0 ? main : [wordiest ?? open[0] ?? columns[0] ?? 0]).map((column): Result => [column]);
  for (const column of columns) {
    if (results.some(([own]) => own === column)) continue;
    (results.findLast(([own]) => own < column) ?? results[0])?.push(column);
  }
  return results;
}

/** "2d4 wolves: hungry (CR 1)", from the columns Number, Creature, Notes and CR. */
function wordsOf(row: SheetRow, [main, ...details]: Result, header: SheetRow | undefined): Words {
  const secrets: string[] = [];
  let text = isDash(cellAt(row, main)) ? "" : cellAt(row, main);
  const asides: string[] = [];
  for (const column of details.filter((each) => !isDash(cellAt(row, each)))) {
    const [cell, heading] = [cellAt(row, column), cellAt(header, column)];
    if (namesSecret(heading)) secrets.push(cell);
    else if (NUMBER.test(headerWords(heading))) text = `${cell} ${text}`;
    else if (/^(desc|detail|note|effect|text|meaning|$)/.test(headerWords(heading))) text += text ? `: ${cell}` : cell;
    else asides.push(`${heading} ${cell}`);
  }
  return {
    text: textOfHtml(asides.length > 0 ? `${text} (${asides.join(", ")})` : text),
    ...(secrets.length > 0 && { secret: textOfHtml(secrets.join(" ")) }),
  };
}

/** A row that is wrapped onto the next line. */
function runOn(row: DiceRow, { text, secret }: Words): void {
  row.text += ` ${text}`;
  if (secret) row.secret = `${row.secret ?? ""} ${secret}`;
}

function weighed(body: SheetRow[], column: number): Map<SheetRow, Range> {
  const weights = body.map((row) =>
    Math.min(
      asNumber(
        cellAt(row, column)
          .replace(/ ?%$/, "")
          .replace(/,(?=\d\d?$)/, "."),
      ) ?? 0,
      1e6,
    ),
  );
  const isWhole = (scale: number): boolean =>
    weights.every((weight) => Math.abs(weight * scale - Math.round(weight * scale)) < 1e-9);
  const scale = [1, 2, 4, 10, 100].find(isWhole) ?? FINEST_WEIGHT;
  let faces = 0;
  return new Map(
    body.flatMap((row, at): [SheetRow, Range][] => {
      const from = faces + 1;
      faces += Math.max(Math.round((weights[at] ?? 0) * scale), 0);
      return faces < from ? [] : [[row, { from, to: faces }]];
    }),
  );
}

function tableOf(layout: Layout, body: SheetRow[], roll: number | undefined, result: Result): Omit<FoundTable, "name"> {
  const { header, ends, weight } = layout;
  const weights = weight === undefined ? undefined : weighed(body, weight);
  const rows: DiceRow[] = [];
  const skippedLines: number[] = [];
  for (const row of body) {
    const written = ends
      ? ends
          .map((end) => cellAt(row, end))
          .filter(Boolean)
          .join(" to ")
      : cellAt(row, roll ?? weight);
    const [range, words, last] = [
      weights ? weights.get(row) : rangeOf(written),
      wordsOf(row, result, header),
      rows.at(-1),
    ];
    if (range) rows.push({ ...range, ...words });
    else if (!written && last && layout.rolls.length === 1) runOn(last, words);
    else if (last && row.cells.length === 1 && /^[\p{Ll}\d(]/u.test(written)) last.text += ` ${written}`;
    else if (weights ? written !== "0" : !isDash(written) && !written.startsWith("^")) skippedLines.push(row.line);
  }
  return {
    dice: weights ? `1d${rows.at(-1)?.to}` : diceNamed(cellAt(header, roll)) ? cellAt(header, roll) : "",
    rows,
    skippedLines,
  };
}

function grouped({ body, groups }: Layout): Map<string, SheetRow[]> {
  const tables = new Map<string, SheetRow[]>();
  const spellings = new Map<string, string>();
  let names: string[] = [];
  for (const row of body) {
    // A name in merged cells stands only in the first of its rows.
    names = groups.map((column, at) => asName(cellAt(row, column)) || (at === 0 ? (names[0] ?? "") : ""));
    const written = names.filter(Boolean).join(", ");
    const key = written.normalize("NFKC").toLowerCase().replace(/\.$/, "");
    const name = spellings.get(key) ?? written;
    spellings.set(key, name);
    tables
      .set(name, tables.get(name) ?? [])
      .get(name)
      ?.push(row);
  }
  return tables;
}

/** Each column of rolls with its results: those up to the next one, or the same for all where rolls stand together. */
function pairsOf(layout: Layout): { roll: number | undefined; result: Result; heading: string }[] {
  const { rolls, results, header } = layout;
  const after = rolls.map((roll, at) =>
    results.filter((column) => column > roll && column < (rolls[at + 1] ?? Number.POSITIVE_INFINITY)),
  );
  if (rolls.length > 1 && after.some(({ length }) => length === 0)) {
    const result = resultsAmong(results, layout).flat() as Result;
    return rolls.map((roll) => ({ roll, result, heading: cellAt(header, roll) }));
  }
  // With weights, a row is one entry however many columns describe it.
  const own = (columns: number[]): Result[] =>
    rolls.length > 0 ? resultsAmong(columns, layout) : [resultsAmong(columns, layout).flat() as Result];
  return (rolls.length > 1 ? after : [results]).flatMap((columns, at) =>
    own(columns).map((result) => ({ roll: rolls[at], result, heading: cellAt(header, result[0]) })),
  );
}

/** A long table is often printed in halves, side by side. */
function withHalvesJoined<Part extends Omit<FoundTable, "name">>(parts: Part[]): Part[] {
  const whole: Part[] = [];
  for (const part of parts) {
    const before = whole.at(-1);
    const rows = before ? [...before.rows, ...part.rows].sort(byRange) : [];
    const isApart = rows.every(({ from }, at) => from > (rows[at - 1]?.to ?? Number.NEGATIVE_INFINITY));
    if (before && isApart && followOn(rows)) before.rows = [...before.rows, ...part.rows];
    else whole.push(part);
  }
  return whole;
}

function tablesOf(layout: Layout, title: string, fileName: string, file: string): FoundTable[] {
  const [pairs, groups] = [pairsOf(layout), grouped(layout)];
  refuseManyRows(pairs.length * groups.size, pairs.length * layout.body.length, file);
  const areHalves = layout.rolls.length > 1 && new Set(pairs.map(({ result }) => result[0])).size > 1;
  return [...groups].flatMap(([group, body]) => {
    const found = pairs.map(({ roll, result, heading }) => ({ heading, ...tableOf(layout, body, roll, result) }));
    const parts = areHalves ? withHalvesJoined(found) : found;
    return parts.map(({ heading, dice, ...table }) => {
      const names = parts.length > 1 ? [group || title, heading] : [group || title || fileName];

      return { ...table, name: names.filter(Boolean).join(": ") || fileName, dice: dice || `${title} ${heading}` };
    });
  });
}

/** Obsidian rolls on a plain list that has a block id, or dice in its header. */
function listed({ rows: [header, ...body], title }: Spreadsheet): FoundTable[] {
  const hasId = cellAt(body.at(-1), 0).startsWith("^");
  if (!hasId && !(header?.cells.length === 1 && diceNamed(cellAt(header, 0)))) return [];
  const isSecret = (column: number): boolean => column > 0 && namesSecret(cellAt(header, column));
  const rows = body.slice(0, hasId ? -1 : undefined).map(({ cells }, at) => ({
    from: at + 1,
    to: at + 1,
    text: cells.filter((cell, column) => cell && !isSecret(column)).join(": "),
    secret: cells.filter((cell, column) => !isDash(cell) && isSecret(column)).join(" "),
  }));
  return [{ name: title ?? cellAt(header, 0), dice: `1d${rows.length}`, rows }];
}

/** A short table may run across the page, with its rolls along the top. */
function isAcross([top, ...below]: SheetRow[]): boolean {
  const rolls = top?.cells.slice(1).filter(Boolean) ?? [];
  return below.length > 0 && below.length < 5 && rolls.length > 1 && rolls.every(rangeOf);
}

export function tablesInSpreadsheet(sheet: Spreadsheet, fileName: string, file: string): FoundTable[] {
  const parts = splitAtHeaders(sheet.rows);
  refuseManyRows(parts.length, 0, file);
  const tables = parts.flatMap((rows) => {
    const layout = layoutOf(rows);
    return layout ? tablesOf(layout, asName(layout.title) || sheet.title || "", fileName, file) : [];
  });
  if (tables.length > 0) return tables;
  const across = isAcross(sheet.rows) ? layoutOf(turned(sheet.rows)) : undefined;
  return across ? tablesOf(across, sheet.title ?? "", fileName, file) : listed(sheet);
}
