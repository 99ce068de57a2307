// Puts a hex key on a map: one of its own, or another.
import { cellOf, type Grid, hexAtOffset } from "../../../hex/grid.ts";
import type { Hex } from "../../../hex/hex.ts";
import { emptyWorld, isSettlement, type Site, terrainAt, type World } from "../../../world/world.ts";
import { siteKindOf } from "../../game/place-words.ts";
import { terrainOfWords } from "../../game/terrain-words.ts";
import { counted } from "../../schema/mistake.ts";
import { asName } from "../../text/plain.ts";
import { BLANK, frameAround, MapBuilder } from "../builder.ts";
import type { Assignments, MapReading } from "../reading.ts";
import type { KeyEntry, KeyReading } from "./key.ts";

export interface KeyOptions {
  assignments?: Assignments;
  /** Players are told a hex's description on entering it. */
  open?: boolean;
}

function byHex(grid: Grid, entries: KeyEntry[]): Map<Hex, KeyEntry[]> {
  const hexes = new Map<Hex, KeyEntry[]>();
  for (const entry of entries) {
    const hex = hexAtOffset(grid, entry.col, entry.row);
    if (hexes.has(hex)) hexes.get(hex)?.push(entry);
    else hexes.set(hex, [entry]);
  }
  return hexes;
}

/** Of a hex's rows, the first that names a terrain gives it. */
function paintHex(builder: MapBuilder, hex: Hex, entries: KeyEntry[]): void {
  const speaking = entries.filter(({ terrain }) => terrain);
  const { terrain = "", line } = speaking[0] ?? entries[0] ?? {};
  builder.paint(hex, terrain, { line });
  if (speaking.some((other) => other.terrain?.toLowerCase() !== terrain.toLowerCase())) {
    builder.remarks.guess("The first terrain was used, of several given for", builder.numberOf(hex));
  }
}

/** A name can give away as much as a description, so only a settlement is in plain sight. */
function addSite(builder: MapBuilder, hex: Hex, given: KeyEntry["site"] & {}, there: Site[], open: boolean): void {
  if (there.some(({ name }) => name.toLowerCase() === given.name.toLowerCase())) return;
  const kind = given.kind ?? siteKindOf(given.name) ?? "place";
  const unnamed = there.find(
    (site) => site.unnamed && (site.kind === kind || (isSettlement(site) && given.kind === "village")),
  );
  if (unnamed) {
    unnamed.name = given.name;
    delete unnamed.unnamed;
    return;
  }
  const site = builder.addSite({ hex, kind, name: given.name });
  site.visibility = given.visibility ?? (open || isSettlement(site) ? site.visibility : "hidden");
  site.height = given.height ?? (site.visibility === "hidden" ? 0 : site.height);
  if (!given.visibility && site.visibility === "hidden") {
    builder.remarks.guess("Named places other than settlements are hidden sites, to be discovered:", site.name);
  }
  // More than a few in one hex are not worth comparing with each other.
  if (there.length < 100) there.push(site);
}

function writeKeys(builder: MapBuilder, hexes: Map<Hex, KeyEntry[]>, open = false): void {
  const sites = new Map<Hex, Site[]>([...hexes.keys()].map((hex) => [hex, []]));
  for (const site of builder.world.sites) sites.get(site.hex)?.push(site);
  for (const [hex, entries] of hexes) {
    for (const { region, site, description = "", note = "", secret = "" } of entries) {
      if (region) builder.putInRegion(hex, region);
      if (site) addSite(builder, hex, site, sites.get(hex) ?? [], open);
      builder.write(hex, "note", note);
      builder.write(hex, open ? "note" : "secret", description);
      builder.write(hex, "secret", secret);
    }
  }
}

/** A key as a map of its own. It cannot say how its hexes are staggered, so the GM may. */
export function mapOfKey(
  key: KeyReading,
  options: KeyOptions & Partial<Pick<Grid, "orientation" | "shifted">> = {},
): MapReading {
  const { assignments = new Map(), orientation = "flat", shifted = "even" } = options;
  const { numbering, entries, file } = key;
  const grid: Grid = {
    orientation,
    shifted,
    ...frameAround(entries, file),
    ...(numbering !== "plain" && { numbering }),
  };
  const builder = new MapBuilder(emptyWorld(key.name, grid), file, assignments);
  const { remarks } = builder;
  const hexes = byHex(grid, entries);
  const missing = grid.cols * grid.rows - hexes.size;
  remarks.adopt(key);
  if (!options.shifted) {
    const way = orientation === "flat" ? "columns sit lower" : "rows sit further right";
    remarks.guess(`A key does not say how its hexes lie. They were read as ${orientation}-topped, where even ${way}.`);
  }
  if (missing > 0)
    remarks.leaveOut(`Hexes with no entry are off the map: ${counted(missing)} of ${counted(missing + hexes.size)}.`);
  for (const [hex, ofHex] of hexes) paintHex(builder, hex, ofHex);
  writeKeys(builder, hexes, options.open);
  return builder.reading(`${key.format} hex key`);
}

/**
 * A new world with the key on it, by hex number. The map's terrain stands, except where it is blank or `repaint` is
 * set. The reading's `unmatched` and `sourceOf` tell only of hexes that the key painted.
 */
export function layKeyOver(
  world: World,
  key: KeyReading,
  options: KeyOptions & { repaint?: boolean } = {},
): MapReading {
  const { assignments = new Map<string, string>(), repaint } = options;
  const builder = new MapBuilder(structuredClone(world), key.file, assignments);
  const remarks = builder.remarks.adopt(key);
  const hexes = byHex(world.grid, key.entries);
  for (const [hex, entries] of hexes) {
    const [ground, words] = [terrainAt(world, hex), asName(entries.find(({ terrain }) => terrain)?.terrain ?? "")];
    if (cellOf(world.grid, hex) < 0 || (!ground && !words)) {
      remarks.leaveOut("Entries off the map were left out:", builder.numberOf(hex));
      hexes.delete(hex);
    } else if (words && (repaint || !ground || ground === BLANK)) paintHex(builder, hex, entries);
    else if (words) {
      const familyOf = (terrain = ground): string | undefined => terrain?.replace(/-.*/, "");
      const meant = assignments.get(words.toLowerCase()) ?? terrainOfWords(words);
      if (familyOf(meant) !== familyOf(ground))
        remarks.leaveOut("The map's terrain was kept where the key differs:", builder.numberOf(hex));
    }
  }
  writeKeys(builder, hexes, options.open);
  return builder.reading(`${key.format} hex key`);
}
