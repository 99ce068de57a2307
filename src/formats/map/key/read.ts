import { BadFile } from "../../file/bad-file.ts";
import { Remarks } from "../../file/remarks.ts";
import type { Source } from "../../file/source.ts";
import { MOST_KEYED_HEXES, MOST_MARKDOWN_CHARACTERS } from "../../limits.ts";
import { counted } from "../../schema/mistake.ts";
import { keyColumnsOf } from "./header.ts";
import type { KeyReading } from "./key.ts";
import { entriesOfProse } from "./prose.ts";
import { entriesOfRows, type NumberedEntry } from "./rows.ts";

function keyOf({ file, name }: Source, format: string, numbered: NumberedEntry[], remarks: Remarks): KeyReading {
  if (numbered.length > MOST_KEYED_HEXES) {
    throw new BadFile({ file }, `The key has over ${counted(MOST_KEYED_HEXES)} entries.`, "Split it.");
  }
  const entries = numbered.map(({ numbering: _, ...entry }) => entry);
  return { file, name, format, numbering: numbered[0]?.numbering ?? "plain", entries, ...remarks.all };
}

/** The hex key in a CSV file or in Markdown's tables, if there is one. */
export function keyInSpreadsheets(source: Source): KeyReading | undefined {
  const remarks = new Remarks();
  const entries = source.spreadsheets().flatMap(({ rows }) => {
    const columns = keyColumnsOf(rows);
    return columns ? entriesOfRows(columns, remarks) : [];
  });
  if (entries.length === 0) return undefined;
  // A note may have a table of terrain, and the descriptions below it.
  const described = source.csv() ? [] : entriesOfProse(source.markdown());
  return keyOf(source, source.spreadsheetFormat(remarks), [...entries, ...described], remarks);
}

export function keyInProse(source: Source): KeyReading | undefined {
  // CSV may be longer than prose, and may hold tables, which are looked for later.
  if (source.text().length > MOST_MARKDOWN_CHARACTERS && source.csv()) return undefined;
  const entries = entriesOfProse(source.markdown());
  return entries.length > 0 ? keyOf(source, "Markdown", entries, new Remarks()) : undefined;
}
