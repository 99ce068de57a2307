import { type Grid, hexAtOffset } from "../../../hex/grid.ts";
import type { Hex } from "../../../hex/hex.ts";
import { hexNumber } from "../../../hex/numbering.ts";
import { capitalised } from "../../../story/amounts.ts";
import { type Site, type SiteKind, siteIdAt } from "../../../world/world.ts";
import { HEIGHTS } from "../../game/place-words.ts";
import { MOST_SITES } from "../../limits.ts";
import { asName, clipped } from "../../text/plain.ts";
import { tooMany } from "../builder.ts";
import type { HexLine } from "./sheet.ts";

interface Marks {
  first: HexLine;
  kind: SiteKind | undefined;
  labels: Set<string>;
}

function siteOf(grid: Grid, hex: Hex, { first, kind = "place", labels }: Marks): Site {
  const [label, ...others] = labels;
  const noun = /\bthorp/.test(first.meaning.words) && kind === "hamlet" ? "thorp" : kind;
  return {
    id: siteIdAt(grid, hex),
    name: label === undefined ? `${capitalised(noun)} ${hexNumber(grid, hex)}` : asName(label),
    hex,
    kind,
    visibility: kind === "town" || kind === "city" ? "known" : "obvious",
    height: HEIGHTS[kind] ?? 0,
    ...(label === undefined && { unnamed: true }),
    ...(others.length > 0 && { note: clipped(others.join("\n")) }),
  };
}

/** One site for each hex with a label or a building. Its first label is its name, and any others are its note. */
export function sitesOf(grid: Grid, hexes: HexLine[], file: string): Site[] {
  const marked = new Map<Hex, Marks>();
  for (const line of hexes) {
    if (!line.meaning.site && line.labels.length === 0) continue;
    const hex = hexAtOffset(grid, line.col, line.row);
    const marks = marked.get(hex) ?? { first: line, kind: undefined, labels: new Set() };
    marks.kind = line.meaning.site ?? marks.kind;
    for (const label of line.labels) marks.labels.add(label);
    marked.set(hex, marks);
    if (marked.size > MOST_SITES) throw tooMany(file, MOST_SITES, "sites");
  }
  return [...marked].map(([hex, marks]) => siteOf(grid, hex, marks));
}
