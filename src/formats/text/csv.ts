import { BadFile } from "../bad-file.ts";
import { MOST_CELLS, MOST_COLUMNS, MOST_LINES } from "../limits.ts";
import { counted } from "../schema/mistake.ts";
import { csvLibrary } from "./libraries.ts";
import type { SheetRow, Spreadsheet } from "./spreadsheet.ts";

export interface Csv extends Spreadsheet {
  format: "CSV" | "TSV";
  /** To be thrown once the text is known to be CSV at all. */
  fault?: BadFile;
}

/** The rarer in prose come first, to win a tie. */
const DELIMITERS = ["\t", ";", ","];
const ROWS_SAMPLED = 200;
const CHARACTERS_SAMPLED = 200_000;

/** The library's own guess is misled by a title above the header. */
function delimiterOf(text: string): string | undefined {
  const sample = text.slice(0, CHARACTERS_SAMPLED);
  const scores = DELIMITERS.map((delimiter) => {
    const { data } = csvLibrary().parse<string[]>(sample, { delimiter, newline: "\n", preview: ROWS_SAMPLED });
    const widths = data.map(({ length }) => length).filter((width) => width > 1);
    const alike = widths.map((width) => widths.filter((other) => other === width).length);
    return widths.length + Math.max(0, ...alike);
  });
  const best = Math.max(...scores);
  return best > 0 ? DELIMITERS[scores.indexOf(best)] : undefined;
}

function countOf(mark: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) count++;
  return count;
}

/** Spreadsheets write ="0101" to keep a zero, and '=1 to keep text from running as a formula. */
const unguarded = (cell: string): string => cell.replace(/^="(.*)"$/s, "$1").replace(/^'(?=[-=+@]|\d+$)/, "");

function parsed(text: string, file: string, delimiter: string, quoteChar: string): Omit<Csv, "format"> {
  const rows: SheetRow[] = [];
  let fault: BadFile | undefined;
  let line = 1;
  csvLibrary().parse<string[]>(text, {
    delimiter,
    quoteChar,
    newline: "\n",
    step({ data, errors }) {
      const cells = data.map((cell) => unguarded(cell.trim()));
      cells.length = cells.findLastIndex(Boolean) + 1;
      if (cells.length > MOST_COLUMNS) {
        fault ??= new BadFile({ file, line }, `This row has over ${MOST_COLUMNS} columns.`, "Leave some out.");
      } else if (errors.length > 0) {
        const remedy = 'Close it, and write a quote inside a cell twice: "".';
        fault ??= new BadFile({ file, line }, "A cell opens a quote that is not closed at its end.", remedy);
      }
      if (cells.length > 0) rows.push({ line, cells: cells.slice(0, MOST_COLUMNS) });
      line += data.reduce((lines, cell) => lines + countOf("\n", cell), 1);
    },
  });
  return { rows, ...(fault && { fault }) };
}

export function refuseManyLines(text: string, file: string): void {
  if (countOf("\n", text) <= MOST_LINES) return;
  throw new BadFile(
    { file },
    `It has over ${counted(MOST_LINES)} lines.`,
    "Split it, or check that it is the right file.",
  );
}

/** Text, with "\n" for its line ends, as rows of cells; nothing if no line has a delimiter. */
export function csvOf(text: string, file: string): Csv | undefined {
  refuseManyLines(text, file);
  const delimiter = delimiterOf(text);
  if (!delimiter) return undefined;
  if (countOf(delimiter, text) > MOST_CELLS) {
    throw new BadFile(
      { file },
      `It has over ${counted(MOST_CELLS)} cells.`,
      "Leave out the columns that are not needed.",
    );
  }
  const quoted = parsed(text, file, delimiter, '"');
  if (delimiter !== "\t") return { format: "CSV", ...quoted };
  // Tabs are often written with no quoting, so a cell may simply start with someone's speech.
  return { format: "TSV", ...(quoted.fault ? parsed(text, file, delimiter, "\0") : quoted) };
}
