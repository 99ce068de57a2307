import { type Grid, hexAtOffset } from "../../hex/grid.ts";
import type { Hex } from "../../hex/hex.ts";
import { hexNumber } from "../../hex/numbering.ts";
import type { Site, SiteKind } from "../../world/world.ts";
import { HEIGHTS } from "../place-words.ts";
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
    // Made from the hex alone, so that editing the rest of the file never changes it.
    id: `site-${first.col}.${first.row}`,
    name: label ?? `${noun.charAt(0).toUpperCase()}${noun.slice(1)} ${hexNumber(grid, hex)}`,
    hex,
    kind,
    visibility: kind === "town" || kind === "city" ? "known" : "obvious",
    height: HEIGHTS[kind] ?? 0,
    ...(label === undefined && { unnamed: true }),
    ...(others.length > 0 && { note: others.join("\n") }),
  };
}

/** One site for each hex with a label or a building. Its first label is its name, and any others are its note. */
export function sitesOf(grid: Grid, hexes: HexLine[]): Site[] {
  const marked = new Map<Hex, Marks>();
  for (const line of hexes) {
    if (!line.meaning.site && line.labels.length === 0) continue;
    const hex = hexAtOffset(grid, line.col, line.row);
    const marks = marked.get(hex) ?? { first: line, kind: undefined, labels: new Set() };
    marks.kind = line.meaning.site ?? marks.kind;
    for (const label of line.labels) marks.labels.add(label);
    marked.set(hex, marks);
  }
  return [...marked].map(([hex, marks]) => siteOf(grid, hex, marks));
}
