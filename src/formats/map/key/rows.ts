// The entries of a key that is a spreadsheet.

import { rowOf, standardGrid } from "../../../hex/grid.ts";
import { hexOf } from "../../../hex/hex.ts";
import { SITE_KINDS, VISIBILITIES } from "../../../world/world.ts";
import type { Remarks } from "../../file/remarks.ts";
import { siteKindOf } from "../../game/place-words.ts";
import { MOST_AMOUNT } from "../../limits.ts";
import { asNumber } from "../../text/loose.ts";
import { asName, textOfHtml, withoutWikiLinks } from "../../text/plain.ts";
import { cellAt, columnsOf, filledIn, isDash, type SheetRow } from "../../text/spreadsheet.ts";
import type { KeyColumns, Role } from "./header.ts";
import type { KeyEntry } from "./key.ts";
import { type Numbered, numberReader } from "./numbers.ts";

export type NumberedEntry = KeyEntry & Numbered;

/** More words than these describe a place, and do not name it. */
const LONGEST_SITE_NAME = 8;

/** Axial coordinates count from the middle of a map. Many programs also call plain columns and rows q and r. */
function placeReader({ roles, body }: KeyColumns, remarks: Remarks): (row: SheetRow) => Numbered | undefined {
  if (roles.hex !== undefined) {
    const read = numberReader(filledIn(body, roles.hex));
    return (row) => read(cellAt(row, roles.hex));
  }
  const halves = [roles.col ?? roles.q ?? -1, roles.row ?? roles.r ?? -1];
  const isAxial =
    roles.q !== undefined && halves.some((half) => filledIn(body, half).some((cell) => /^-\d/.test(cell)));
  if (roles.q !== undefined) remarks.guess(`q and r were read as ${isAxial ? "axial coordinates" : "column and row"}.`);
  return (written) => {
    const [col, row] = halves.map((half) =>
      /^-?\d{1,4}(\.0)?$/.test(cellAt(written, half)) ? Number(cellAt(written, half)) : undefined,
    );
    if (col === undefined || row === undefined) return undefined;
    return { col, row: isAxial ? rowOf(standardGrid(1, 1), hexOf(col, row)) : row, numbering: "plain" };
  };
}

function contentOf(row: SheetRow, { roles, others, header }: KeyColumns): Omit<KeyEntry, "col" | "row"> {
  const wordsAt = (column: number | undefined): string =>
    isDash(cellAt(row, column)) ? "" : textOfHtml(withoutWikiLinks(cellAt(row, column)));
  const said = (role: Role): string => wordsAt(roles[role]);
  const named = said("settlement") || said("site");
  const isName = named !== "" && named.split(" ").length <= LONGEST_SITE_NAME && !/^(none|no|yes)$/i.test(named);
  const kindWords = asName(said("kind"));
  // Some keys give "Town" as the terrain of a town's hex.
  const settled = siteKindOf(asName(said("terrain"))) ?? (said("settlement") ? "village" : undefined);
  const kind = SITE_KINDS.find((known) => known === kindWords.toLowerCase()) ?? siteKindOf(kindWords) ?? settled;
  const feet = asNumber(said("height")) ?? -1;
  const site = {
    name: asName(named),
    kind,
    visibility: VISIBILITIES.find((known) => known === said("visibility").toLowerCase()),
    height: feet >= 0 && feet <= MOST_AMOUNT ? feet : undefined,
  };
  const unused = [isName ? "" : named, said("settlement") && said("site"), isName && kind ? "" : said("kind")];
  const labelled = others.filter(wordsAt).map((column) => `${cellAt(header, column)}: ${wordsAt(column)}`);
  return {
    line: row.line,
    terrain: said("terrain"),
    region: said("region"),
    ...(isName && { site }),
    description: [...unused, said("description"), ...labelled].filter(Boolean).join("\n"),
    note: said("note"),
    secret: said("secret"),
  };
}

function remarkOnColumns({ roles, others, header, body, guessed }: KeyColumns, remarks: Remarks): void {
  for (const role of guessed)
    remarks.guess("With no header to go by:", `column ${(roles[role] ?? 0) + 1} is the ${role}`);
  const read = new Set([...Object.entries(roles).flatMap(([role, at]) => (role === "credit" ? [] : at)), ...others]);
  for (const column of columnsOf(body)) {
    if (read.has(column) || !body.some((row) => /\p{L}/u.test(cellAt(row, column)))) continue;
    remarks.leaveOut("Columns left out:", asName(cellAt(header, column)) || `column ${column + 1}`);
  }
}

export function entriesOfRows(columns: KeyColumns, remarks: Remarks): NumberedEntry[] {
  const { roles, header, body } = columns;
  const placeOf = placeReader(columns, remarks);
  const numberColumn = roles.hex ?? roles.col ?? roles.q;
  remarkOnColumns(columns, remarks);
  let last: Numbered | undefined;
  return body.flatMap((row) => {
    const written = cellAt(row, numberColumn);
    // Merged cells leave a hex's further rows without its number. A lone first cell is a heading or a footnote.
    const place = placeOf(row) ?? (written === "" && row.cells.length > 1 ? last : undefined);
    last = place;
    if (place) return { ...place, ...contentOf(row, columns) };
    if (written !== cellAt(header, numberColumn) || !written)
      remarks.leaveOut("Rows with no hex number were left out: line", row.line);
    return [];
  });
}
