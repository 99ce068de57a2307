// The hex key as CSV, under headers that our own reader knows.
import { MOST_KEYED_HEXES } from "../../formats/limits.ts";
import { csvLibrary } from "../../formats/text/libraries.ts";
import { colOf, hexOfCell, rowOf } from "../../hex/grid.ts";
import type { Hex } from "../../hex/hex.ts";
import { hexNumber } from "../../hex/numbering.ts";
import { regionAt, type Site, terrainAt, type World } from "../../world/world.ts";

const HEADER = ["Hex", "Terrain", "Region", "Name", "Kind", "Visibility", "Height", "Players", "Secret"];

/** A spreadsheet would run the first as a formula, and drop the zeros of the second. An apostrophe makes them text. */
const NOT_TEXT = /^[-=+@]|^\d[\d.]*$/;

function guarded(cell: string | number = ""): string | number {
  if (typeof cell === "number") return cell;
  // A spreadsheet looks past these for the start of a formula.
  const text = cell.replace(/^[\p{Cc}\s]+/u, "");
  return NOT_TEXT.test(text) ? `'${text}` : text;
}

function rowsOf(world: World, hex: Hex, sites: readonly Site[]): (string | number)[][] {
  const { note, secret } = world.keys[hex] ?? {};
  const place = [hexNumber(world.grid, hex), terrainAt(world, hex), regionAt(world, hex)?.name];
  const own = note || secret || sites.length === 0 ? [["", "", "", "", note, secret]] : [];
  const ofSites = sites.map((site) => [site.name, site.kind, site.visibility, site.height, site.note, site.secret]);
  return [...own, ...ofSites].map((row) => [...place, ...row].map(guarded));
}

/** `places` are the sites that play has added. */
export function keyCsv(world: World, places: readonly Site[]): string {
  const sitesIn = new Map<Hex, Site[]>();
  for (const site of [...world.sites, ...places]) sitesIn.set(site.hex, [...(sitesIn.get(site.hex) ?? []), site]);
  // No spreadsheet has room for every hex of the largest maps.
  const onlyKeyed = world.terrain.length > MOST_KEYED_HEXES;
  const rows = Array.from(world.terrain, (_, cell) => hexOfCell(world.grid, cell))
    .filter((hex) => terrainAt(world, hex) && (!onlyKeyed || world.keys[hex] || sitesIn.has(hex)))
    .sort(inKeyOrder(world))
    .flatMap((hex) => rowsOf(world, hex, sitesIn.get(hex) ?? []));
  // Without the byte-order mark, Excel does not read UTF-8.
  return `\ufeff${csvLibrary().unparse([HEADER, ...rows], { quotes: (cell) => /[;\t]/.test(cell) })}\r\n`;
}

const inKeyOrder =
  ({ grid }: World) =>
  (a: Hex, b: Hex): number =>
    colOf(grid, a) - colOf(grid, b) || rowOf(grid, a) - rowOf(grid, b);
