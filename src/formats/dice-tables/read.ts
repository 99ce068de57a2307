import { type Remarked, Remarks } from "../file/remarks.ts";
import type { Source } from "../file/source.ts";
import { withoutFrontMatter } from "../text/markdown.ts";
import { asName } from "../text/plain.ts";
import { tablesInSpreadsheet } from "./columns.ts";
import { foundryTables } from "./foundry.ts";
import { pastedTables } from "./pasted.ts";
import { type DiceTable, type FoundTable, finishedTables, refuseManyRows } from "./table.ts";

/** Its remarks include those of each table. */
export interface TablesReading extends Remarked {
  format: string;
  rolled: DiceTable[];
}

function readingOf(
  source: Source,
  format: () => string,
  found: FoundTable[],
  remarks = new Remarks(),
): TablesReading | undefined {
  const rolled = finishedTables(found, source.file);
  for (const table of rolled) remarks.adopt(table);
  return rolled.length > 0 ? { format: format(), rolled, ...remarks.all } : undefined;
}

function pasted(source: Source): FoundTable[] {
  // Asked first for its limits, which are those of any plain text.
  source.markdown();
  const lines = withoutFrontMatter(source.text()).split("\n");
  // The rows of a Markdown table have been read, and need not start with a bar.
  if (!source.csv()) for (const { line } of source.spreadsheets().flatMap(({ rows }) => rows)) lines[line - 1] = "|";
  return pastedTables(lines, source.name);
}

/** The tables to roll on in a file of another program's, or of none, if it has any. */
export function diceTablesIn(source: Source): TablesReading | undefined {
  if (source.isStructured()) return readingOf(source, () => "Foundry", foundryTables(source.data(), source.name));
  const remarks = new Remarks();
  let rows = 0;
  const found = source.spreadsheets().flatMap((sheet) => {
    const tables = tablesInSpreadsheet(sheet, source.name, source.file);
    if (tables.length === 0)
      remarks.leaveOut(
        "Tables with nothing to roll were left out:",
        asName(sheet.title ?? "") || `line ${sheet.rows[0]?.line ?? 1}`,
      );
    for (const table of tables) rows += table.rows.length;
    refuseManyRows(0, rows, source.file);
    return tables;
  });
  if (!source.csv() && source.spreadsheets().length > 0) {
    return readingOf(source, () => "Markdown", [...found, ...pasted(source)], remarks);
  }
  return (
    readingOf(source, () => source.spreadsheetFormat(remarks), found, remarks) ??
    readingOf(source, () => "text", pasted(source))
  );
}
